package snug.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Corpus;

class PlainPngTest {
    private static final int WIDTH = 37;
    private static final int HEIGHT = 60;

    @TempDir
    Path folder;

    @Test
    void everyFilterGivesWhatImageIoDoes() throws IOException {
        Path file = Files.write(folder.resolve("noise.png"), png());
        assertThat(PlainPng.size(file)).contains(new Images.Size(WIDTH, HEIGHT));
        assertAsImageIo(file);
    }

    private static void assertAsImageIo(Path file) throws IOException {
        Pixels expected = Pixels.of(ImageIO.read(file.toFile()), false);
        assertThat(PlainPng.alpha(file).orElseThrow().bytes())
                .as("%s", file)
                .isEqualTo(expected.alpha().bytes());
        assertThat(PlainPng.pixels(file).orElseThrow().argb(0, 0, expected.width(), expected.height()))
                .as("%s", file)
                .isEqualTo(expected.argb(0, 0, expected.width(), expected.height()));
    }

    @Test
    void realFilesOfEveryKindGiveTheSameAlphaBothWays() throws IOException {
        List<Path> files = new ArrayList<>(Corpus.sprites());
        Files.readAllLines(Corpus.path("pngsuite-solid.tsv"))
                .forEach(line -> files.add(Corpus.path("pngsuite/" + line.substring(0, line.indexOf('\t')))));
        assertThat(files)
                .allMatch(file -> Arrays.equals(
                        Images.alpha(file).bytes(), Images.read(file).alpha().bytes()));
        List<Path> plain =
                files.stream().filter(file -> PlainPng.size(file).isPresent()).toList();
        assertThat(plain).hasSizeGreaterThan(50).allSatisfy(PlainPngTest::assertAsImageIo);
    }

    @Test
    void aFileThatIsCutShortIsNamed() throws IOException {
        Path file = Files.write(folder.resolve("cut.png"), Arrays.copyOf(png(), 900));
        assertThatThrownBy(() -> Images.alpha(file)).hasMessageContainingAll("cut.png", "damaged or cut short");
    }

    @Test
    void damageToAnyByteLeavesTheFileToImageIo() throws IOException {
        byte[] whole = png();
        for (int at = 0; at < whole.length - 12; at += at < 60 ? 1 : 97) {
            byte[] damaged = whole.clone();
            damaged[at] ^= (byte) 0x81;
            assertThat(PlainPng.alpha(Files.write(folder.resolve("damaged.png"), damaged)))
                    .as("byte %d", at)
                    .isEmpty();
        }
    }

    /** Any bytes are a valid row under any filter. The image data comes in two chunks. */
    private static byte[] png() throws IOException {
        Random random = new Random(1);
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        try (DeflaterOutputStream rows = new DeflaterOutputStream(data)) {
            for (int y = 0; y < HEIGHT; y++) {
                byte[] row = new byte[1 + 4 * WIDTH];
                random.nextBytes(row);
                row[0] = (byte) random.nextInt(5);
                rows.write(row);
            }
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        png.writeBytes(HexFormat.of().parseHex("89504e470d0a1a0a"));
        png.writeBytes(chunk(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(WIDTH)
                        .putInt(HEIGHT)
                        .put(new byte[] {8, 6})
                        .array()));
        png.writeBytes(chunk("IDAT", Arrays.copyOf(data.toByteArray(), 100)));
        png.writeBytes(chunk("IDAT", Arrays.copyOfRange(data.toByteArray(), 100, data.size())));
        png.writeBytes(chunk("IEND", new byte[0]));
        return png.toByteArray();
    }

    private static byte[] chunk(String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(12 + data.length)
                .putInt(data.length)
                .put(type.getBytes(StandardCharsets.US_ASCII))
                .put(data);
        CRC32 sum = new CRC32();
        sum.update(chunk.array(), 4, 4 + data.length);
        return chunk.putInt((int) sum.getValue()).array();
    }
}
