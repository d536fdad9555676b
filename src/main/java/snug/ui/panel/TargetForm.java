package snug.ui.panel;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.geometry.Side;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import snug.collider.Traits;
import snug.collider.Traits.Feature;
import snug.format.Formats;
import snug.format.godot.GodotSceneFormat;
import snug.io.FileNames;
import snug.io.Limits;
import snug.io.batch.Report;
import snug.project.ExportOptions;
import snug.project.ExportOptions.Style;
import snug.project.ExportOptions.YAxis;
import snug.project.ExportTarget;
import snug.project.Id;
import snug.ui.kit.Action;
import snug.ui.kit.ChoiceField;
import snug.ui.kit.Controls;
import snug.ui.kit.Dialogs;
import snug.ui.kit.EntryField;
import snug.ui.kit.FormGrid;
import snug.ui.kit.NumberField;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;
import snug.ui.session.Withdrawing;

/** One export target's settings. It shows only those that its format has. */
final class TargetForm extends VBox {
    private enum Scope {
        ALL,
        LISTED,
        CHOSEN
    }

    private final Shell shell;
    private final Consumer<ExportTarget> onChange;
    private final EntryField path = new EntryField(
            "export.path",
            typed -> resolved(typed)
                    .ifPresent(file -> change(target -> target.withPath(
                            typed.strip().endsWith("/") && !traits(target).has(Feature.FILE_PER_SPRITE)
                                    ? file.resolve(FileNames.nameOf(target.path()))
                                    : file))));
    private final EntryField template = new EntryField(
            "export.template",
            typed -> options(options -> options.withTemplate(resolved(typed).orElse(null))));
    private final ChoiceField<Scope> scope = new ChoiceField<>("export.sprites", List.of(), this::nameOf, this::choose);
    private final ChoiceField<Style> style =
            ChoiceField.of("export.style", Style.class, chosen -> options(options -> options.withStyle(chosen)));
    private final ChoiceField<ExportOptions.Origin> origin = ChoiceField.of(
            "export.origin", ExportOptions.Origin.class, chosen -> options(options -> options.withOrigin(chosen)));
    private final ChoiceField<YAxis> yAxis =
            ChoiceField.of("export.yAxis", YAxis.class, chosen -> options(options -> options.withYAxis(chosen)));
    private final NumberField unit = new NumberField(
                    "export.unit",
                    1 / Limits.PIXELS_PER_UNIT,
                    Limits.PIXELS_PER_UNIT,
                    4,
                    value -> options(options -> options.withPixelsPerUnit(value)))
            .whenCleared(() -> options(options -> options.withPixelsPerUnit(null)));
    private final NumberField precision = new NumberField(
                    "export.precision",
                    0,
                    Limits.PRECISION,
                    0,
                    value -> options(options -> options.withPrecision((int) value)))
            .whenCleared(() -> options(options -> options.withPrecision(null)));
    private final CheckBox bake = Controls.checkBox("export.bake", on -> options(options -> options.withBake(on)));
    private final CheckBox mesh = Controls.checkBox("export.mesh", on -> options(options -> options.withMesh(on)));
    private final CheckBox hitMask =
            Controls.checkBox("export.hitMask", on -> options(options -> options.withHitMask(on)));
    private final CheckBox addMissing =
            Controls.checkBox("export.addMissing", on -> options(options -> options.withAddMissing(on)));
    private final Control withdraw = new Action("export.withdraw", this::withdraw).button();
    private @Nullable ExportTarget target;
    private @Nullable Path shownFor;

    TargetForm(Shell shell, Consumer<ExportTarget> onChange) {
        this.shell = shell;
        this.onChange = onChange;
        withdraw.getStyleClass().add(Styles.SMALL);
        unit.setPromptText("1");
        precision.setPromptText(Text.of("automatic"));
        Control browse = new Action("export.browse", () -> browse(path))
                .icon(MaterialDesignF.FOLDER_OPEN_OUTLINE)
                .iconButton();
        Control browseTemplate = new Action(
                        "export.template.browse",
                        () -> shell.dialogs()
                                .chooseFile("export.template", List.of())
                                .ifPresent(file -> options(options -> options.withTemplate(file))))
                .icon(MaterialDesignF.FOLDER_OPEN_OUTLINE)
                .iconButton();
        getChildren()
                .add(new FormGrid()
                        .row("export.path", path, browse)
                        .row("export.template", template, browseTemplate)
                        .row("export.sprites", scope)
                        .row("export.style", style)
                        .row("export.origin", origin)
                        .row("export.yAxis", yAxis)
                        .row("export.unit", unit)
                        .row("export.precision", precision)
                        .wide(addMissing)
                        .wide(bake)
                        .wide(mesh)
                        .wide(hitMask)
                        .wide(withdraw));
    }

    void display(ExportTarget shown) {
        if (shown.equals(target)
                && Objects.equals(shownFor, shell.document().file().orElse(null))) {
            return;
        }
        target = shown;
        shownFor = shell.document().file().orElse(null);
        ExportOptions options = shown.options();
        Traits traits = traits(shown);
        path.display(written(shown.path()));
        template.display(options.template() == null ? "" : written(options.template()));
        template.setVisible(shown.format().equals("template"));
        scope.display(List.of(), null);
        scope.display(
                shown.sprites() == null ? List.of(Scope.ALL, Scope.CHOSEN) : List.of(Scope.values()),
                shown.sprites() == null ? Scope.ALL : Scope.LISTED);
        style.display(
                Arrays.stream(Style.values())
                        .filter(choice -> choice == Style.SOLID
                                || traits.has(choice == Style.CHAIN ? Feature.CHAINS : Feature.CLICK_AREAS))
                        .toList(),
                options.style());
        style.setVisible(style.getItems().size() > 1);
        origin.display(Objects.requireNonNullElse(options.origin(), traits.origin()));
        yAxis.display(Objects.requireNonNullElse(options.yAxis(), traits.yAxis()));
        unit.display(options.pixelsPerUnit());
        List.of(origin, yAxis, unit).forEach(control -> control.setVisible(traits.has(Feature.FREE_AXES)));
        precision.display(options.precision());
        display(addMissing, options.addMissing(), isOneScene(shown));
        Controls.show(withdraw, isOneScene(shown));
        display(bake, options.bake(), traits.has(Feature.BAKING));
        display(mesh, options.mesh(), traits.has(Feature.MESH));
        display(hitMask, options.hitMask(), traits.has(Feature.HIT_MASK));
    }

    private static void display(CheckBox box, boolean on, boolean offered) {
        box.setSelected(on);
        Controls.show(box, offered);
    }

    private static boolean isOneScene(ExportTarget target) {
        return new Report()
                .attempt(target.path(), () -> Formats.named(target.format()))
                .filter(format -> format instanceof GodotSceneFormat && format.isNamedBy(target.path()))
                .isPresent();
    }

    /** A newer Snug may have saved a format that this one lacks; the target is kept, and saving says so. */
    private static Traits traits(ExportTarget target) {
        return new Report()
                .attempt(target.path(), () -> Formats.named(target.format()))
                .orElse(Formats.named(Formats.DEFAULT))
                .traits();
    }

    private String nameOf(Scope choice) {
        return choice == Scope.LISTED
                ? Text.count(
                        "export.sprites.listed",
                        target == null || target.sprites() == null
                                ? 0
                                : target.sprites().size())
                : Text.choice("export.sprites", choice);
    }

    private void choose(Scope choice) {
        if (choice != Scope.LISTED) {
            List<Id> ids = choice == Scope.ALL
                    ? null
                    : shell.editor().project().spriteIds().stream()
                            .filter(Set.copyOf(shell.editor().chosenSprites())::contains)
                            .toList();
            change(before -> before.withSprites(ids));
        }
    }

    /** Where there is a file for each sprite, the target may be a folder or one scene, and no system dialog picks both. */
    private void browse(Control button) {
        ExportTarget shown = target;
        Dialogs dialogs = shell.dialogs();
        Consumer<Path> use = chosen -> change(before -> before.withPath(chosen));
        if (shown != null && traits(shown).has(Feature.FILE_PER_SPRITE)) {
            ContextMenu choices = new ContextMenu(
                    new Action(
                                    "export.browse.folder",
                                    () -> dialogs.chooseFolder("export.browse").ifPresent(use))
                            .menuItem(),
                    new Action(
                                    "export.browse.file",
                                    () -> dialogs.chooseFile("export.browse", List.of())
                                            .ifPresent(use))
                            .menuItem());
            choices.show(button, Side.BOTTOM, 0, 0);
        } else if (shown != null) {
            dialogs.chooseNewFile("export.browse", shown.path()).ifPresent(use);
        }
    }

    private void withdraw() {
        if (target != null) {
            new Withdrawing(shell).askToClear(target.path());
        }
    }

    private String written(Path file) {
        String relative = FileNames.relative(FileNames.folderOf(shell.document().fileOrProposed()), file);
        return relative.isEmpty() ? "." : relative;
    }

    private Optional<Path> resolved(String typed) {
        return typed.isBlank()
                ? Optional.empty()
                : new Report()
                        .attempt(
                                shell.document().fileOrProposed(),
                                () -> FileNames.resolveTyped(shell.document().fileOrProposed(), typed));
    }

    private void options(UnaryOperator<ExportOptions> change) {
        change(before -> before.withOptions(change.apply(before.options())));
    }

    private void change(UnaryOperator<ExportTarget> change) {
        if (target != null) {
            onChange.accept(change.apply(target));
        }
    }
}
