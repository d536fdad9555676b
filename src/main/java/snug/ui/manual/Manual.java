package snug.ui.manual;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** The manual's pages, which are packed with the program as they lie in the repository. */
final class Manual {
    static final String FIRST = "src/docs/first-collider.md";

    private static final String ROOT = "/snug/manual/";
    private static final String CONTENTS = "README.md";
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();

    /** {@code path} counts from the repository's top. */
    record Page(String path, String text) {
        Node document() {
            return PARSER.parse(
                    path.endsWith(".md")
                            ? text
                            : "# " + path.substring(path.lastIndexOf('/') + 1) + "\n````\n" + text + "````");
        }

        /** Where a link on this page leads. */
        URI resolve(String link) {
            return link.startsWith("#")
                    ? URI.create(path + link)
                    : URI.create(path).resolve(link);
        }

        String title() {
            return plain(document().getFirstChild());
        }
    }

    private Manual() {}

    static Optional<URL> find(String path) {
        return Optional.ofNullable(Manual.class.getResource(ROOT + path));
    }

    static Page page(String path) {
        try {
            return new Page(path, IOUtils.toString(find(path).orElseThrow(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Those of the README's table, in its order, and then those that they lead to. */
    static List<Page> pages() {
        List<Page> pages = new ArrayList<>(List.of(page(CONTENTS)));
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < pages.size(); i++) {
            Page page = pages.get(i);
            page.document().accept(new AbstractVisitor() {
                @Override
                public void visit(Link link) {
                    URI to = page.resolve(link.getDestination());
                    boolean listed = !page.path().equals(CONTENTS) || link.getParent() instanceof TableCell;
                    if (listed && !to.isAbsolute() && to.getPath().startsWith("src/docs/") && seen.add(to.getPath())) {
                        pages.add(page(to.getPath()));
                    }
                }
            });
        }
        return pages.subList(1, pages.size());
    }

    static String plain(Node node) {
        StringBuilder text = new StringBuilder(
                node instanceof Text words ? words.getLiteral() : node instanceof Code code ? code.getLiteral() : "");
        children(node).forEach(child -> text.append(plain(child)));
        return text.toString();
    }

    static Stream<Node> children(Node node) {
        return Stream.iterate(node.getFirstChild(), Objects::nonNull, Node::getNext);
    }
}
