package snug.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import snug.io.FileNames;
import snug.ui.kit.Action;
import snug.ui.kit.Controls;
import snug.ui.kit.Dialogs;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;
import snug.ui.panel.Welcome;
import snug.ui.session.Exporting;
import snug.ui.session.Opening;
import snug.ui.session.Samples;
import snug.ui.session.Saving;

/** The File menu. */
final class FileActions {
    final Action open;
    final Action openFolder;
    final Action add;
    final Action save;

    private final Shell shell;
    private final Opening opening;
    private final Saving saving;
    private final Path userFolder;

    FileActions(Shell shell, Opening opening, Saving saving, Path userFolder) {
        this.shell = shell;
        this.opening = opening;
        this.saving = saving;
        this.userFolder = userFolder;
        Dialogs dialogs = shell.dialogs();
        open = new Action("file.open", () -> opening.open(dialogs.chooseFiles("file.open", Opening.endings())))
                .icon(MaterialDesignF.FOLDER_OPEN_OUTLINE)
                .shortcut("Shortcut+O");
        openFolder = new Action(
                        "file.openFolder",
                        () -> opening.open(
                                dialogs.chooseFolder("file.openFolder").stream().toList()))
                .shortcut("Shortcut+Shift+O");
        add = new Action("file.add", () -> opening.add(dialogs.chooseFiles("file.add", Opening.endings())))
                .icon(MaterialDesignI.IMAGE_PLUS)
                .shortcut("Shortcut+I");
        save = new Action("file.save", saving::save)
                .icon(MaterialDesignC.CONTENT_SAVE_OUTLINE)
                .shortcut("Shortcut+S")
                .enabledWhen(this::hasProject);
    }

    Menu menu(Runnable quit) {
        Menu menu = Controls.menu(
                "menu.file",
                List.of(
                        List.of(new Action("file.new", opening::startAfresh).shortcut("Shortcut+N"), open, openFolder),
                        List.of(
                                add,
                                new Action(
                                                "file.addFolder",
                                                () -> opening.add(
                                                        shell.dialogs().chooseFolder("file.addFolder").stream()
                                                                .toList()))
                                        .shortcut("Shortcut+Shift+I")),
                        List.of(
                                save,
                                new Action("file.saveAs", saving::saveAs)
                                        .shortcut("Shortcut+Shift+S")
                                        .enabledWhen(this::hasProject)),
                        List.of(new Action("file.quit", quit).shortcut("Shortcut+Q"))));
        Menu recent = Controls.menu("menu.recent", List.of());
        menu.setOnShowing(event -> {
            recent.getItems()
                    .setAll(shell.preferences().recentFiles().stream()
                            .map(this::recentItem)
                            .toList());
            recent.setDisable(recent.getItems().isEmpty());
        });
        Menu samples = Controls.menu(
                "menu.samples",
                List.of(Stream.concat(Samples.SPRITES.stream(), Stream.of(Samples.STAGE))
                        .map(name -> new Action(
                                "sample." + FileNames.withoutExtension(FileNames.nameOf(Path.of(name))),
                                () -> openSample(name)))
                        .toList()));
        menu.getItems().add(menu.getItems().size() - 2, new Exporting(shell, saving).menu());
        menu.getItems().addAll(3, List.of(recent, samples));
        return menu;
    }

    Welcome welcome() {
        return new Welcome(
                List.of(open, openFolder),
                this::openSample,
                shell.preferences().recentFiles(),
                file -> opening.open(List.of(file)));
    }

    private void openSample(String name) {
        shell.tasks()
                .run(
                        "task.opening",
                        false,
                        progress -> Samples.unpack(name, userFolder),
                        file -> opening.open(List.of(file)),
                        reason -> shell.banners().warn("open", Text.sentence(reason)));
    }

    private MenuItem recentItem(Path file) {
        MenuItem item = new MenuItem(file.toString());
        item.setMnemonicParsing(false);
        item.setOnAction(event -> opening.open(List.of(file)));
        return item;
    }

    private boolean hasProject() {
        return !shell.editor().project().sprites().isEmpty()
                || shell.document().origin().isPresent();
    }
}
