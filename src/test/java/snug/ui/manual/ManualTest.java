package snug.ui.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import snug.ui.WindowTest;

class ManualTest extends WindowTest {
    @Test
    void helpOpensTheManualAndItsLinksAndSearchLeadToPages() {
        push(KeyCode.F1);
        waitUntil(
                "the first page shows",
                () -> words().anyMatch(word -> word.getText().equals("Your first collider")));
        Text link = onUi(() -> words().filter(word -> word.getStyleClass().contains("link"))
                .findFirst()
                .orElseThrow());
        interact(() -> link.setId("a-link"));
        click("#a-link");
        assertThat(onUi(() -> words().findFirst().orElseThrow().getText())).isNotEqualTo("Your first collider");
        ListView<String> pages = lookup("#manual-pages").queryListView();
        enter("#manual-search", "SnugClickArea");
        assertThat(pages.getItems()).contains("src/docs/clicks-in-games.md").doesNotContain("src/docs/tracing.md");
    }

    @Test
    void everyPageIsListedAndEveryLinkLeadsToAPackedPageAndHeading() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/docs"))) {
            assertThat(Manual.pages())
                    .map(page -> Path.of(page.path()))
                    .containsExactlyInAnyOrderElementsOf(
                            files.filter(Files::isRegularFile).toList());
        }
        List<URI> links = new ArrayList<>();
        interact(() -> Manual.pages()
                .forEach(page -> new PageView(page, links::add)
                        .lookupAll(".link")
                        .forEach(link -> link.getOnMouseClicked().handle(null))));
        assertThat(links).isNotEmpty().allSatisfy(link -> {
            assertThat(Manual.find(link.getPath())).as("%s", link).isPresent();
            if (link.getFragment() != null) {
                assertThat(onUi(() ->
                                new PageView(Manual.page(link.getPath()), links::add).heading(link.getFragment())))
                        .as("%s", link)
                        .isPresent();
            }
        });
    }

    private Stream<Text> words() {
        return lookup("#manual-page Text").queryAllAs(Text.class).stream();
    }
}
