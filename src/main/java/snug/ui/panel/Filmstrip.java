package snug.ui.panel;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Orientation;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import snug.editor.Change;
import snug.editor.Editor;
import snug.geometry.Transform;
import snug.io.Message;
import snug.project.Animation;
import snug.project.GameCharacter;
import snug.project.Id;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Sharing;
import snug.project.Sprite;
import snug.project.edit.Characters;
import snug.project.edit.FrameCopies;
import snug.ui.canvas.SpriteCanvas;
import snug.ui.kit.Action;
import snug.ui.kit.ChoiceField;
import snug.ui.kit.Controls;
import snug.ui.kit.Dialogs;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;

/** The frames of the animation that the sprite on the canvas belongs to. It is hidden for other sprites. */
public final class Filmstrip extends VBox {
    private static final double ONION_OPACITY = 0.22;
    private static final int SHORTEST_MILLIS = 16;

    private final Shell shell;
    private final Editor editor;
    private final SpriteCanvas canvas;
    private final ListView<Animation.Step> frames = Controls.describe(new ListView<>(), "film.frames");
    private final Label title = new Label();
    private final ChoiceField<Sharing> mode = ChoiceField.of("film.mode", Sharing.class, this::changeMode);
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final BooleanProperty onion;
    private final PauseTransition clock = new PauseTransition();
    private final List<List<Action>> actions;
    private @Nullable GameCharacter character;
    private @Nullable Animation animation;
    private int playhead;

    public Filmstrip(Shell shell, SpriteCanvas canvas, Thumbnails thumbnails) {
        this.shell = shell;
        this.editor = shell.editor();
        this.canvas = canvas;
        onion = shell.remembered("film.onion", false);
        BooleanSupplier shown = () -> animation != null;
        Action play = Action.toggle("film.play", playing)
                .icon(MaterialDesignP.PLAY)
                .shortcut("Shortcut+Enter")
                .enabledWhen(shown);
        Action onionSkin = Action.toggle("film.onion", onion)
                .icon(MaterialDesignL.LAYERS_OUTLINE)
                .shortcut("Shortcut+Shift+K")
                .enabledWhen(shown);
        Action copy = new Action("film.copy", this::copyShapes).enabledWhen(shown);
        actions = List.of(List.of(
                play,
                onionSkin,
                new Action("film.previous", () -> step(-1)).shortcut("Comma").enabledWhen(shown),
                new Action("film.next", () -> step(1)).shortcut("Period").enabledWhen(shown),
                copy,
                new Action("film.ungroup", this::ungroup).enabledWhen(shown)));
        title.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(title, Priority.ALWAYS);
        mode.setPrefWidth(230);
        ButtonBase copyButton = copy.button();
        copyButton.setMinWidth(USE_PREF_SIZE);
        HBox controls = new HBox(play.iconButton(), onionSkin.iconButton(), title, mode, copyButton);
        controls.getStyleClass().add("form-row");
        setUpFrames(thumbnails);
        getChildren().addAll(controls, frames);
        getStyleClass().add("filmstrip");
        playing.addListener((source, before, on) -> advance());
        clock.setOnFinished(event -> advance());
        onion.addListener((source, before, on) -> canvas.repaint());
        canvas.addOverlay(this::paintOnionSkin);
        canvas.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> playing.set(false));
        shell.show(this::refresh, Change.SPRITES, Change.CHOICE);
    }

    public List<List<Action>> actions() {
        return actions;
    }

    private void setUpFrames(Thumbnails thumbnails) {
        frames.setOrientation(Orientation.HORIZONTAL);
        frames.setFixedCellSize(Thumbnails.SIZE + 12);
        frames.setMinHeight(Thumbnails.SIZE + 22);
        frames.setPrefHeight(Thumbnails.SIZE + 22);
        frames.setFocusTraversable(false);
        frames.setCellFactory(view -> new ListCell<>() {
            private final Thumbnail picture = new Thumbnail();

            {
                thumbnails.addListener(() -> updateItem(getItem(), isEmpty()));
                setOnMousePressed(event -> choose(getIndex()));
            }

            @Override
            protected void updateItem(Animation.@Nullable Step step, boolean empty) {
                super.updateItem(step, empty);
                picture.setImage(
                        step == null
                                ? null
                                : editor.project()
                                        .sprite(step.sprite())
                                        .map(sprite -> thumbnails.of(sprite.art()))
                                        .orElse(null));
                setGraphic(empty ? null : picture);
                setAccessibleText(
                        step == null
                                ? null
                                : editor.project()
                                        .sprite(step.sprite())
                                        .map(Sprite::name)
                                        .orElse(null));
            }
        });
    }

    private void refresh() {
        Id shown = editor.sprite().map(Sprite::id).orElse(null);
        character = shown == null ? null : editor.project().characterOf(shown).orElse(null);
        Animation now = character == null || shown == null
                ? null
                : character.animations().stream()
                        .filter(found -> found.has(shown))
                        .map(Animation::unrolled)
                        .min(Comparator.comparing(found -> !found.equals(animation)))
                        .orElse(null);
        Controls.show(this, now != null);
        if (!Objects.equals(now, animation)) {
            animation = now;
            playing.set(false);
            frames.getItems().setAll(now == null ? List.of() : now.frames());
        }
        if (now != null && !playing.get()) {
            title.setText(now.name());
            mode.display(Objects.requireNonNull(character).sharing());
            if (playhead >= now.frames().size()
                    || !now.frames().get(playhead).sprite().equals(shown)) {
                playhead = now.frames().stream()
                        .map(Animation.Step::sprite)
                        .toList()
                        .indexOf(shown);
            }
            frames.getSelectionModel().select(playhead);
        }
    }

    private void choose(int index) {
        if (index >= 0 && index < frames.getItems().size()) {
            playing.set(false);
            playhead = index;
            editor.choose(List.of(frames.getItems().get(index).sprite()));
        }
    }

    private void step(int direction) {
        choose(Math.floorMod(playhead + direction, frames.getItems().size()));
    }

    private void advance() {
        if (!playing.get() || animation == null) {
            clock.stop();
            canvas.showSprite(null);
            refresh();
            return;
        }
        playhead = (playhead + 1) % animation.frames().size();
        Animation.Step step = animation.frames().get(playhead);
        frames.getSelectionModel().select(playhead);
        canvas.showSprite(editor.project().sprite(step.sprite()).orElse(null));
        clock.setDuration(Duration.millis(Math.max(SHORTEST_MILLIS, step.millis())));
        clock.playFromStart();
    }

    private void paintOnionSkin(GraphicsContext graphics, Sprite sprite, Transform toScreen) {
        Animation shown = animation;
        if (shown != null && onion.get() && !playing.get()) {
            graphics.setGlobalAlpha(ONION_OPACITY);
            IntStream.of(-1, 1)
                    .mapToObj(side -> shown.frames()
                            .get(Math.floorMod(playhead + side, shown.frames().size()))
                            .sprite())
                    .distinct()
                    .flatMap(id -> editor.project().sprite(id).stream())
                    .forEach(frame -> canvas.artPainter()
                            .paint(
                                    graphics,
                                    frame.art().source(),
                                    Transform.translation(sprite.pivot()
                                                    .minus(frame.pivot())
                                                    .rounded(0))
                                            .then(toScreen)));
            graphics.setGlobalAlpha(1);
        }
    }

    private void changeMode(Sharing chosen) {
        GameCharacter before = character;
        Sprite lead = editor.sprite().orElse(null);
        if (before == null || lead == null) {
            return;
        }
        askIf(
                !before.steady() && Characters.othersHaveHandWork(editor.project(), before, lead.id()),
                Text.of("film.share.body", lead.name()),
                () -> editor.editAndTrace(
                        Message.of("change animation collider"),
                        project -> Characters.shared(project, Map.of(before.id(), lead.id()), chosen),
                        before.frames()));
    }

    private void copyShapes() {
        Animation shown = animation;
        Sprite from = editor.sprite().orElse(null);
        if (shown == null || from == null) {
            return;
        }
        Layer layer = editor.layer().orElseThrow();
        Project before = editor.project();
        Set<Integer> selected = editor.selection().wholeShapes(layer);
        Project after = FrameCopies.copied(before, from, layer.id(), selected, shown.sprites());
        askIf(
                selected.isEmpty()
                        && before.sprites(shown.sprites()).stream()
                                .anyMatch(frame -> frame.colliding().stream()
                                        .anyMatch(own -> !after.sprite(frame.id())
                                                .orElseThrow()
                                                .shapes()
                                                .containsAll(own.shapes().stream()
                                                        .filter(own::isHandWork)
                                                        .toList()))),
                Text.of("film.copy.body", from.name()),
                () -> editor.edit(
                        Message.of("copy shapes to frames"),
                        project -> FrameCopies.copied(project, from, layer.id(), selected, shown.sprites())));
    }

    private void askIf(boolean replacesWork, String reason, Runnable change) {
        if (replacesWork) {
            shell.dialogs()
                    .ask(
                            Text.of("film.share.heading"),
                            reason,
                            new Dialogs.Answer("answer.replace", change),
                            new Dialogs.Answer("answer.cancel", this::refresh));
        } else {
            change.run();
        }
    }

    private void ungroup() {
        GameCharacter shown = Objects.requireNonNull(character);
        editor.editAndTrace(
                Message.of("ungroup animation"),
                project -> Characters.removed(project, shown),
                shown.steady() ? shown.frames() : List.of());
    }
}
