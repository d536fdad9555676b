package snug.ui;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import snug.editor.Change;
import snug.editor.Editor;
import snug.ui.canvas.CanvasActions;
import snug.ui.canvas.PinHint;
import snug.ui.canvas.SpriteCanvas;
import snug.ui.kit.Action;
import snug.ui.kit.Controls;
import snug.ui.kit.Shell;
import snug.ui.mesh.MeshView;
import snug.ui.panel.ArtFacts;
import snug.ui.panel.BackgroundPicker;
import snug.ui.panel.ContactSheet;
import snug.ui.panel.ExportPanel;
import snug.ui.panel.Filmstrip;
import snug.ui.panel.Gauges;
import snug.ui.panel.Inspector;
import snug.ui.panel.SpriteActions;
import snug.ui.panel.SpriteList;
import snug.ui.panel.StatusLine;
import snug.ui.panel.Thumbnails;
import snug.ui.panel.TraceOptionsPanel;
import snug.ui.panel.TracePanel;
import snug.ui.panel.TransformPanel;
import snug.ui.panel.Troubles;
import snug.ui.panel.shapes.PhysicsPanel;
import snug.ui.panel.shapes.ShapesPanel;
import snug.ui.probe.Probe;
import snug.ui.session.ArtBanners;
import snug.ui.session.ArtMonitor;
import snug.ui.session.Opening;
import snug.ui.session.Saving;
import snug.ui.stage.StageView;

/** Builds the window's views, panels and menus, and ties them to each other. */
final class Panels extends BorderPane {
    static final String EDIT = "view.edit";
    static final String MESH = "view.mesh";
    static final String STAGE = "view.stage";
    static final String SHEET = "view.sheet";

    final SpriteCanvas canvas;
    final Workspace workspace;
    final Commands commands;
    final Opening opening;
    final Saving saving;

    Panels(Shell shell, ArtMonitor monitor, Appearance appearance, Path userFolder, Runnable quit) {
        Editor editor = shell.editor();
        canvas = new SpriteCanvas(editor);
        PinHint.install(shell, canvas);
        shell.banners().returnFocusTo(canvas);
        Thumbnails thumbnails = new Thumbnails(editor.library());
        ArtFacts facts = new ArtFacts(editor);
        Gauges gauges = new Gauges(shell, canvas, monitor.previous());
        Troubles troubles = new Troubles(editor, monitor.pending());
        StatusLine status = new StatusLine(shell, canvas, facts, gauges);
        SpriteActions spriteActions = new SpriteActions(shell);
        SpriteList list = new SpriteList(shell, thumbnails, troubles, spriteActions);
        Filmstrip filmstrip = new Filmstrip(shell, canvas, thumbnails);
        Action nextTrouble = new Action("fault.next", () -> showTrouble(troubles))
                .shortcut("F8")
                .enabledWhen(() -> !troubles.reasons().get().isEmpty());
        saving = new Saving(shell, monitor, status::announce, () -> showTrouble(troubles));
        opening = new Opening(shell, saving);
        FileActions files = new FileActions(shell, opening, saving, userFolder);
        monitor.newImages().addListener((source, before, images) -> opening.offerNew(images));
        ArtBanners.install(shell, monitor, gauges.compareAction());

        workspace = new Workspace(shell, list, files::welcome);
        Inspector inspector = inspector(shell, facts, thumbnails);
        VBox.setVgrow(canvas, Priority.ALWAYS);
        Node easel = new VBox(canvas, filmstrip);
        workspace.addView(
                EDIT, "Shortcut+1", () -> new Workspace.View(easel, inspector, shown -> canvas.requestFocus()));

        workspace.addView(MESH, "Shortcut+2", () -> meshView(editor, easel, inspector));
        StageView stage = new StageView(shell, () -> workspace.choose(STAGE));
        workspace.addView(STAGE, "Shortcut+3", () -> new Workspace.View(stage.centre(), stage.side(), stage::setShown));

        List<Action> mainViews = List.copyOf(workspace.switches());
        Action sheet = workspace.addView(SHEET, "Shortcut+4", () -> sheetView(editor, list, troubles, inspector));
        list.addButton(sheet.icon(MaterialDesignV.VIEW_GRID_OUTLINE).iconButton());

        editor.on(() -> followLayer(editor), Change.CHOICE);

        commands = new Commands(editor, canvas);
        CanvasActions canvasActions = new CanvasActions(editor, canvas);
        List<Action> tools = Stream.concat(
                        canvasActions.tools().stream(), Stream.of(new Probe(editor, canvas).action()))
                .toList();
        List<Action> overlays = List.of(gauges.piecesAction(), gauges.errorsAction());
        List<List<Action>> zooms = canvasActions.view();
        joined(List.of(tools, overlays), zooms, canvasActions.edit(), canvasActions.shape()).stream()
                .flatMap(List::stream)
                .forEach(action -> action.alsoRequire(
                        () -> editor.sprite().isPresent() && (workspace.shows(EDIT) || workspace.shows(MESH))));
        Menu view = Controls.menu(
                "menu.view",
                joined(
                        List.of(workspace.switches()),
                        zooms,
                        List.of(
                                overlays,
                                List.of(gauges.compareAction(), nextTrouble),
                                List.of(appearance.themeAction()))));
        view.getItems().addAll(appearance.outlineMenu(editor), appearance.languageMenu(shell));
        commands.addMenu(files.menu(quit));
        commands.addMenu(Controls.menu(
                "menu.edit", joined(List.of(List.of(commands.undo, commands.redo)), canvasActions.edit())));
        commands.addMenu(Controls.menu("menu.tools", List.of(tools)));
        commands.addMenu(Controls.menu("menu.shape", canvasActions.shape()));
        commands.addMenu(Controls.menu(
                "menu.sprite",
                joined(
                        List.of(List.of(new Action("sprite.find", list::focusSearch).shortcut("Shortcut+F"))),
                        spriteActions.menu(),
                        filmstrip.actions())));
        commands.addMenu(Controls.menu("menu.stage", stage.menu()));
        commands.addMenu(view);
        commands.addMenu(Controls.menu("menu.help", Help.actions(this, shell.dialogs(), userFolder)));
        List.of(
                        List.of(files.open, files.add, files.save),
                        List.of(commands.undo, commands.redo),
                        tools,
                        overlays.subList(0, 1))
                .forEach(commands::addButtons);
        commands.addSwitch(mainViews);
        troubles.reasons().addListener((source, before, now) -> commands.refresh());

        setTop(commands);
        setCenter(workspace);
        setBottom(status);
    }

    private Inspector inspector(Shell shell, ArtFacts facts, Thumbnails thumbnails) {
        return new Inspector(shell, new TracePanel(shell, facts, thumbnails, canvas))
                .section(
                        "section.tracing",
                        () -> new TraceOptionsPanel(
                                shell,
                                facts,
                                new BackgroundPicker(shell, facts, onPicked -> PointPicker.start(canvas, onPicked))))
                .section("section.shapes", () -> new ShapesPanel(shell.editor(), canvas.toolbox()))
                .section("section.transform", () -> new TransformPanel(shell))
                .section("section.physics", () -> new PhysicsPanel(shell.editor(), canvas))
                .section("section.export", () -> new ExportPanel(shell));
    }

    private Workspace.View meshView(Editor editor, Node easel, Inspector inspector) {
        MeshView mesh = new MeshView(editor, canvas);
        return new Workspace.View(easel, inspector, shown -> {
            mesh.setShown(shown);
            inspector.showAbove(mesh, shown);
            canvas.requestFocus();
        });
    }

    private Workspace.View sheetView(Editor editor, SpriteList list, Troubles troubles, Inspector inspector) {
        ContactSheet sheet = new ContactSheet(editor, list.listed(), troubles, () -> workspace.choose(EDIT));
        return new Workspace.View(sheet, inspector, shown -> {
            if (shown) {
                sheet.requestFocus();
            }
        });
    }

    /** Undo goes back to the layer that was edited, and the view must show the layer that the tools work on. */
    private void followLayer(Editor editor) {
        if (editor.meshView() != workspace.shows(MESH)) {
            workspace.choose(editor.meshView() ? MESH : EDIT);
        }
    }

    private void showTrouble(Troubles troubles) {
        workspace.choose(EDIT);
        troubles.chooseNext(canvas::reveal);
    }

    @SafeVarargs
    private static List<List<Action>> joined(List<List<Action>>... parts) {
        return Arrays.stream(parts).flatMap(List::stream).toList();
    }
}
