package snug.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snug.Corpus;
import snug.Run;
import snug.geometry.Bounds;
import snug.io.InputFiles;
import snug.io.SnugException;

class ImagesTest {
    // Both show a rectangle from 4,2 to 12,14 on a clear square of 16 px.
    private static final String LOSSLESS_WEBP = "UklGRioAAABXRUJQVlA4TB4AAAAvD8ADEA8wUIM8KPMf8CDItqnB/C2PcYSI/gesFwA=";
    private static final String LOSSY_WEBP =
            "UklGRrAAAABXRUJQVlA4WAoAAAAQAAAADwAADwAAQUxQSBYAAAABDzD/ERGCINumBvO3PMYRIvofsF4AVlA4IHQAAAAQBQCdASoQABAAAMASJbACdLoBRAP4B9wG8AbQB+wHB/+gB/AN8A/wH7AfBL5MwSoAAP7udn/8w4kwSwR7fME0HlZ9s8owIBG9e49Nvraf/z3mFpwbvoxZ/7fjb3Izg9vF/Gy2K6hAWgx/kLnNkct68vgAAA==";
    // Its first frame stores only a rectangle from 6,4 to 14,16, of a canvas of 24 by 20 px.
    private static final String ANIMATED_WEBP =
            "UklGRogAAABXRUJQVlA4WAoAAAACAAAAFwAAEwAAQU5JTQYAAAAAAAAAAABBTk1GKgAAAAMAAAIAAAcAAAsAAAAAAANWUDhMEQAAAC8HwAIAB1CoIhel/4GI6H8AAEFOTUYqAAAABQAAAgAABwAACwAAAAAAAFZQOEwRAAAALwfAAgAHUKgiF6X/gYjofwAA";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"png", "gif", "webp", "lossy.webp"})
    void transparencyIsRead(String ending) throws IOException {
        Pixels pixels = Images.read(saved(ending, sample(ending)));
        assertThat(pixels.hasAlpha()).isTrue();
        assertThat(solid(pixels)).isEqualTo(96);
        assertThat(pixels.argb(4, 2) >>> 24).isEqualTo(255);
        assertThat(Pixels.difference(pixels.argb(8, 8), 0xC85028)).isLessThan(ending.equals("lossy.webp") ? 24 : 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bmp", "jpg"})
    void aBackgroundColourCountsAsClear(String ending) throws IOException {
        Path file = saved(ending, sample(ending));
        Pixels opaque = Images.read(file);
        assertThat(opaque.hasAlpha()).isFalse();
        assertThat(solid(opaque)).isEqualTo(256);
        assertThat(solid(ArtSource.of(file)
                        .withBackground(Background.key(0xFFFFFF))
                        .cutFrom(opaque)))
                .isEqualTo(96);
    }

    @Test
    void theFirstFrameOfAnAnimatedWebpLiesOnItsCanvas() throws IOException {
        Path file = saved("webp", Base64.getDecoder().decode(ANIMATED_WEBP));
        assertThat(Images.size(file)).isEqualTo(new Images.Size(24, 20));
        Pixels pixels = Images.read(file);
        assertThat(solid(pixels)).isEqualTo(96);
        assertThat(pixels.argb(6, 4, 8, 12)).containsOnly(0xFFC85028);
    }

    @Test
    void aLossyFrameOfAnAnimatedWebpKeepsItsAlpha() throws IOException {
        byte[] still = sample("lossy.webp");
        int picture = still.length - 30;
        ByteBuffer animated = ByteBuffer.allocate(68 + picture).order(ByteOrder.LITTLE_ENDIAN);
        animated.put(Base64.getDecoder().decode(ANIMATED_WEBP), 0, 68).put(still, 30, picture);
        animated.putInt(4, animated.capacity() - 8).putInt(48, 16 + picture);
        animated.put(58, (byte) 15).put(61, (byte) 15);
        Pixels pixels = Images.read(saved("webp", animated.array()));
        assertThat(solid(pixels)).isEqualTo(96);
        assertThat(Fingerprint.of(pixels).visible()).isEqualTo(new Bounds(10, 6, 18, 18));
    }

    @Test
    void realWebpFilesOpen() {
        List<Path> files = InputFiles.inside(Corpus.path("webp"), Images::isImage);
        assertThat(files).isNotEmpty().allSatisfy(file -> {
            Pixels pixels = Images.read(file);
            assertThat(Images.size(file)).isEqualTo(new Images.Size(pixels.width(), pixels.height()));
            assertThat(solid(pixels)).isStrictlyBetween(0L, (long) pixels.width() * pixels.height());
        });
    }

    /** The stored picture is 32 by 16 px, with a white square at its top left. Exif has no 0 and no 9. */
    @ParameterizedTest
    @CsvSource({
        "1,32,0,0",
        "2,32,24,0",
        "3,32,24,8",
        "4,32,0,8",
        "5,16,0,0",
        "6,16,8,0",
        "7,16,8,24",
        "8,16,0,24",
        "0,32,0,0",
        "9,32,0,0"
    })
    void aJpegIsTurnedAsAViewerShowsIt(short tag, int width, int left, int top) throws IOException {
        BufferedImage stored = new BufferedImage(32, 16, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 64; i++) {
            stored.setRGB(i % 8, i / 8, -1);
        }
        byte[] plain = encoded(stored, "jpg");
        byte[] exif = HexFormat.of()
                .parseHex("ffe10022457869660000" + "4d4d002a00000008"
                        + "0001011200030000000100%02x000000000000".formatted(tag));
        Path file = saved(
                "jpg",
                ByteBuffer.allocate(plain.length + exif.length)
                        .put(plain, 0, 20)
                        .put(exif)
                        .put(plain, 20, plain.length - 20)
                        .array());
        assertThat(Images.size(file)).isEqualTo(new Images.Size(width, 48 - width));
        Pixels shown = ArtSource.of(file).withBackground(Background.key(0)).cutFrom(Images.read(file));
        assertThat(shown.width()).isEqualTo(width);
        assertThat(Fingerprint.of(shown).visible()).isEqualTo(new Bounds(left, top, left + 8, top + 8));
    }

    @Test
    void aLosslessBackgroundSparesANearlyEqualOutline() {
        Pixels page = Pixels.of(2, 1, new int[] {0xFF000000, 0xFF010101});
        assertThat(ArtSource.of(folder)
                        .withBackground(Background.key(0))
                        .cutFrom(page)
                        .alpha()
                        .bytes())
                .containsExactly(0, 255);
    }

    @ParameterizedTest
    @ValueSource(ints = {BufferedImage.TYPE_BYTE_GRAY, BufferedImage.TYPE_USHORT_GRAY})
    void greyKeepsItsLevel(int type) throws IOException {
        BufferedImage grey = new BufferedImage(1, 1, type);
        grey.getRaster().setSample(0, 0, 0, type == BufferedImage.TYPE_BYTE_GRAY ? 0x40 : 0x4040);
        assertThat(Images.read(saved("png", encoded(grey, "png"))).argb(0, 0)).isEqualTo(0xFF404040);
    }

    @Test
    void aGifKeepsItsWholeCanvas() throws IOException {
        byte[] gif = sample("gif");
        gif[6] = 20;
        gif[new String(gif, StandardCharsets.ISO_8859_1).indexOf(",\0\0\0\0\20") + 1] = 3;
        Path file = saved("gif", gif);
        assertThat(Images.size(file)).isEqualTo(new Images.Size(20, 16));
        assertThat(Fingerprint.of(Images.read(file)).visible()).isEqualTo(new Bounds(7, 2, 15, 14));
    }

    @Test
    void aPngWithAnyBitWrongIsNeverMisread() throws IOException {
        int[] expected = Images.read(saved("png", sample("png"))).argb(0, 0, 16, 16);
        for (int at = 24; at < sample("png").length; at++) {
            byte[] png = sample("png");
            png[at] ^= (byte) (1 << at % 8);
            assertSameOrRefused(saved("png", png), expected);
        }
    }

    @Test
    void whatIsNoImageGetsOneSentence() throws IOException {
        assertRefused(folder.resolve("gone.png"), "no such file");
        assertRefused(saved("png", new byte[0]), "is empty");
        assertRefused(Files.writeString(folder.resolve("words.png"), "a shopping list"), "is not a PNG");
        assertRefused(
                Files.writeString(folder.resolve("far.png"), "version https://git-lfs.github.com/spec/v1\n"),
                "git lfs pull");
        assertRefused(Files.createDirectory(folder.resolve("folder.png")), "cannot be read");
    }

    @Test
    void aHugeImageIsRefusedFromItsHeader() throws IOException {
        byte[] png = sample("png");
        ByteBuffer.wrap(png).putInt(16, 60_000).putInt(20, 60_000);
        assertRefused(saved("png", png), "is 60000 x 60000 px, and the limit is 16384 px a side");
    }

    @Test
    void anImageThatOutgrowsMemorySaysSo() throws Exception {
        byte[] png = sample("png");
        ByteBuffer.wrap(png).putInt(16, 8000).putInt(20, 8000);
        Path file = saved("png", png);
        Run run = Run.apart("C.UTF-8", "48m", "trace", file);
        assertThat(run.err())
                .contains("there is not enough memory to open this image")
                .doesNotContain("Exception");
        assertThat(run.exit()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "gif", "bmp", "jpg", "webp", "lossy.webp", "animated.webp"})
    void anImageThatIsCutShortIsNeverReadInPart(String ending) throws IOException {
        byte[] whole = sample(ending);
        int[] expected = Images.read(saved(ending, whole)).argb(0, 0, 16, 16);
        for (int length = 0; length < whole.length; length++) {
            assertSameOrRefused(saved(ending, Arrays.copyOf(whole, length)), expected);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "gif", "bmp", "jpg", "webp", "lossy.webp", "animated.webp"})
    void damageEndsInPixelsOrASentence(String ending) throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            byte[] bytes = sample(ending);
            bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
            Path file = saved(ending, bytes);
            try {
                Images.Size size = Images.size(file);
                if (size.width() * size.height() < 100_000) {
                    Pixels pixels = Images.read(file);
                    assertThat(pixels.argb(0, 0, size.width(), size.height()))
                            .hasSameSizeAs(pixels.alpha().bytes());
                }
            } catch (SnugException e) {
                assertThat(e).hasMessageStartingWith(file.toString());
            }
        }
    }

    private static void assertSameOrRefused(Path file, int[] expected) {
        try {
            assertThat(Images.read(file).argb(0, 0, 16, 16)).isEqualTo(expected);
        } catch (SnugException e) {
            assertThat(e).hasMessageStartingWith(file.toString());
        }
    }

    private static void assertRefused(Path file, String reason) {
        assertThatThrownBy(() -> Images.read(file))
                .isInstanceOf(SnugException.class)
                .hasMessageStartingWith(file.toString())
                .hasMessageContaining(reason);
    }

    private static long solid(Pixels pixels) {
        byte[] alpha = pixels.alpha().bytes();
        return IntStream.range(0, alpha.length).filter(i -> alpha[i] < 0).count();
    }

    private Path saved(String ending, byte[] bytes) throws IOException {
        return Files.write(folder.resolve("art." + ending), bytes);
    }

    private static byte[] sample(String ending) throws IOException {
        if (ending.equals("animated.webp")) {
            return Base64.getDecoder().decode(ANIMATED_WEBP);
        }
        if (ending.endsWith("webp")) {
            return Base64.getDecoder().decode(ending.equals("webp") ? LOSSLESS_WEBP : LOSSY_WEBP);
        }
        boolean clear = ending.equals("png") || ending.equals("gif");
        BufferedImage image =
                new BufferedImage(16, 16, clear ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 256; i++) {
            boolean inside = i % 16 >= 4 && i % 16 < 12 && i / 16 >= 2 && i / 16 < 14;
            image.setRGB(i % 16, i / 16, inside ? 0xFFC85028 : clear ? 0 : -1);
        }
        return encoded(image, ending);
    }

    private static byte[] encoded(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        return bytes.toByteArray();
    }

    @Test
    void aBackgroundIsClearedFromTheEdgesWithinItsTolerance() {
        String rows = ".....,.." + ".######." + ".#.##.#." + ".####.#." + "......#,";
        Pixels page = Pixels.of(
                8,
                5,
                rows.chars()
                        .map(c -> c == '#' ? 0xFF000000 : c == ',' ? 0xFFF6FFFF : 0xFFFFFFFF)
                        .toArray());
        Function<Background, Long> solid =
                clear -> solid(ArtSource.of(folder).withBackground(clear).cutFrom(page));

        assertThat(solid.apply(new Background(0xFFFFFF, null, false))).isEqualTo(16 + 1 + 2);
        assertThat(solid.apply(new Background(0xFFFFFF, 9, false))).isEqualTo(16 + 1);
        assertThat(solid.apply(new Background(0xFFFFFF, 9, true))).isEqualTo(16);
    }
}
