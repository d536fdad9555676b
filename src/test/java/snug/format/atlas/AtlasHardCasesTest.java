package snug.format.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import snug.Damage;
import snug.Packer;
import snug.Packer.Kind;
import snug.Run;
import snug.io.FileNames;

class AtlasHardCasesTest {
    private static final Map<String, BufferedImage> PICTURES = Packer.numbered("épée_#", 1, 2, 3, 4);

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(Kind.class)
    void aRotatedTrimmedFrameGivesTheColliderOfTheLooseSprite(Kind kind) throws IOException {
        for (Map.Entry<String, BufferedImage> picture :
                Packer.numbered("part_#", 1, 2, 3, 4).entrySet()) {
            Packer.write(picture.getValue(), folder.resolve("loose/" + picture.getKey() + ".png"));
        }
        Run packed = Run.snug(
                "trace", Packer.pack(kind, folder, "sheet", Packer.numbered("part_#", 1, 2, 3, 4)), "--hit-mask");
        assertThat(packed.err()).isEmpty();
        assertThat(packed.out().replaceAll(" *\"frame\": .*\n", ""))
                .contains("part_4", "outline")
                .isEqualTo(
                        Run.snug("trace", folder.resolve("loose"), "--hit-mask").out());
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void aByteOrderMarkCrlfAndAccentsChangeNothing(Kind kind) throws IOException {
        Path file = Packer.pack(kind, folder, "sheet", PICTURES);
        Run clean = Run.snug("trace", file);
        Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));
        assertThat(Run.snug("trace", file)).isEqualTo(clean);
        String marked = Files.readString(file);
        for (Charset wide : List.of(StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            assertThat(Run.snug("trace", Files.writeString(file, marked, wide))).isEqualTo(clean);
        }
        assertThat(clean.out()).contains("\"épée_3\"");
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void aGermanOrTurkishLocaleAndCapitalsChangeNothing(Kind kind) throws IOException {
        Path file = Packer.pack(kind, folder, "items", PICTURES);
        Run plain = Run.snug("trace", folder);
        Files.move(folder.resolve("items.png"), folder.resolve("ITEMS.PNG"));
        Files.move(file, folder.resolve(FileNames.nameOf(file).toUpperCase(Locale.ROOT)));
        Locale before = Locale.getDefault();
        try {
            for (String language : List.of("de-DE", "tr-TR")) {
                Locale.setDefault(Locale.forLanguageTag(language));
                assertThat(Run.snug("trace", folder)).isEqualTo(plain);
            }
        } finally {
            Locale.setDefault(before);
        }
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void aPathWithSpacesAndChineseChangesNothing(Kind kind) throws IOException {
        Assumptions.assumeTrue(
                Charset.forName(System.getProperty("sun.jnu.encoding"))
                        .newEncoder()
                        .canEncode('图'),
                "Skipped: this system's locale has no Chinese file names");
        assertThat(Run.snug("trace", Packer.pack(kind, folder.resolve("my 图集"), "英雄 sheet", PICTURES)))
                .isEqualTo(Run.snug("trace", Packer.pack(kind, folder, "sheet", PICTURES)));
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void theOrderOfFramesChangesNothing(Kind kind) throws IOException {
        Map<String, BufferedImage> backwards = new TreeMap<>(PICTURES).descendingMap();
        assertThat(Run.snug("trace", Packer.pack(kind, folder, "a", backwards)))
                .isEqualTo(Run.snug("trace", Packer.pack(kind, folder, "b", PICTURES)));
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void aDamagedDescriptorEndsInSpritesOrASentence(Kind kind) throws IOException {
        Path file = Packer.pack(kind, folder, "sheet", PICTURES);
        Damage.assertSurvived(file, Damage.ofText(Files.readString(file)));
    }
}
