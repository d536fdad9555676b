package snug.ui.manual;

import atlantafx.base.theme.Styles;
import java.net.URI;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.control.TextArea;
import javafx.scene.image.ImageView;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.Code;
import org.commonmark.node.Delimited;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.jspecify.annotations.Nullable;

/** One page of the manual, laid out. */
final class PageView extends VBox {
    private static final List<String> HEADINGS = List.of(Styles.TITLE_2, Styles.TITLE_3, Styles.TITLE_4);
    private static final int LONG_CELL = 60;

    private final Manual.Page page;
    private final Consumer<URI> follow;
    private final Map<String, Region> headings = new HashMap<>();

    PageView(Manual.Page page, Consumer<URI> follow) {
        this.page = page;
        this.follow = follow;
        setId("manual-page");
        getStyleClass().add("manual-page");
        Manual.children(page.document()).map(this::block).forEach(getChildren()::add);
    }

    /** The one that a link's fragment names. */
    Optional<Region> heading(@Nullable String fragment) {
        return Optional.ofNullable(headings.get(fragment));
    }

    private Region block(Node node) {
        if (node instanceof Heading heading) {
            TextFlow flow = flow(node, List.of());
            flow.getStyleClass().add(HEADINGS.get(Math.min(heading.getLevel(), HEADINGS.size()) - 1));
            headings.put(
                    Manual.plain(node)
                            .toLowerCase(Locale.ROOT)
                            .replaceAll("[^\\p{L}\\d -]", "")
                            .replace(' ', '-'),
                    flow);
            return flow;
        }
        if (node instanceof FencedCodeBlock code) {
            return code(code.getLiteral().stripTrailing());
        }
        if (node instanceof TableBlock) {
            return table(Manual.children(node)
                    .flatMap(Manual::children)
                    .map(row -> Manual.children(row).toList())
                    .toList());
        }
        if (node.getFirstChild() instanceof org.commonmark.node.Image image) {
            return picture(page.resolve(image.getDestination()).getPath());
        }
        return node instanceof ListBlock ? list(node) : flow(node, List.of());
    }

    /** A field, so that it can be copied. */
    private static Region code(String text) {
        TextArea area = new TextArea(text);
        area.setEditable(false);
        area.setPrefRowCount((int) text.lines().count() + 1);
        area.setMinHeight(USE_PREF_SIZE);
        area.getStyleClass().add("code");
        return area;
    }

    private Region picture(String path) {
        ImageView view = new ImageView(Manual.find(path).orElseThrow().toExternalForm());
        view.setPreserveRatio(true);
        view.setFitWidth(Math.min(600, view.getImage().getWidth()));
        return new HBox(view);
    }

    private Region list(Node list) {
        GridPane items = new GridPane(8, 6);
        for (Node item : Manual.children(list).toList()) {
            VBox body = new VBox(8, Manual.children(item).map(this::block).toArray(Region[]::new));
            Text mark = new Text(list instanceof OrderedList ? (items.getRowCount() + 1) + "." : "•");
            GridPane.setValignment(mark, VPos.TOP);
            GridPane.setHgrow(body, Priority.ALWAYS);
            items.addRow(items.getRowCount(), mark, body);
        }
        return items;
    }

    /** Each column has a share of the width, by its longest cell. */
    private Region table(List<List<Node>> rows) {
        GridPane table = new GridPane();
        int[] lengths = new int[rows.get(0).size()];
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < lengths.length; column++) {
                Node cell = rows.get(row).get(column);
                TextFlow flow = flow(cell, row == 0 ? List.of(Styles.TEXT_BOLD) : List.of());
                flow.getStyleClass().add("manual-cell");
                table.add(flow, column, row);
                lengths[column] = Math.max(
                        lengths[column],
                        6 + Math.min(LONG_CELL, Manual.plain(cell).length()));
            }
        }
        for (int length : lengths) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100.0 * length / Arrays.stream(lengths).sum());
            table.getColumnConstraints().add(column);
        }
        return table;
    }

    private TextFlow flow(Node node, List<String> styles) {
        Text[] words = words(node).toArray(Text[]::new);
        Arrays.stream(words).forEach(text -> text.getStyleClass().addAll(styles));
        return new TextFlow(words);
    }

    private Stream<Text> words(Node node) {
        List<Text> words = node.getFirstChild() == null
                ? List.of(new Text(node instanceof SoftLineBreak ? " " : Manual.plain(node)))
                : Manual.children(node).flatMap(this::words).toList();
        for (Text text : words) {
            if (node instanceof Code) {
                text.getStyleClass().add("code");
            } else if (node instanceof Delimited) {
                text.getStyleClass().add(node instanceof StrongEmphasis ? Styles.TEXT_BOLD : Styles.TEXT_ITALIC);
            } else if (node instanceof Link link
                    && !page.resolve(link.getDestination()).isAbsolute()) {
                text.getStyleClass().add("link");
                text.setOnMouseClicked(event -> follow.accept(page.resolve(link.getDestination())));
            }
        }
        return words.stream();
    }
}
