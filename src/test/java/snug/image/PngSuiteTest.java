package snug.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import snug.Corpus;

class PngSuiteTest {
    @Test
    void everyVariantGivesItsSolidCount() throws IOException {
        List<String> lines = Files.readAllLines(Corpus.path("pngsuite-solid.tsv"));
        assertThat(lines).hasSize(161);
        for (String line : lines) {
            String[] cells = line.split("\t", -1);
            byte[] alpha =
                    Images.read(Corpus.path("pngsuite/" + cells[0])).alpha().bytes();
            long solid = IntStream.range(0, alpha.length)
                    .filter(i -> (alpha[i] & 0xFF) > 127)
                    .count();
            assertThat(solid).as(cells[0]).isEqualTo(Long.parseLong(cells[cells.length - 1]));
        }
    }
}
