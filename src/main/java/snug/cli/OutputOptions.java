package snug.cli;

import static snug.cli.Call.flag;
import static snug.cli.Call.valued;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.cli.Option;
import snug.collider.Traits;
import snug.format.Format;
import snug.format.Formats;
import snug.format.Output;
import snug.io.FileNames;
import snug.io.Limits;
import snug.io.Message;
import snug.io.batch.Report;
import snug.project.ExportOptions;
import snug.project.ExportTarget;
import snug.project.PieceSettings;
import snug.project.Project;
import snug.workflow.export.Exporter;

/** The options that say what is written, and where. */
final class OutputOptions {
    private static final String STANDARD_OUTPUT = "-";

    private OutputOptions() {}

    static List<Option> all() {
        return List.of(
                Option.builder("o")
                        .longOpt("output")
                        .hasArg()
                        .argName("PATH")
                        .desc("a file, a folder where the format writes several, or - for standard output")
                        .build(),
                valued("format", "NAME", "default json; snug formats lists them"),
                valued("origin", "POINT", "top-left, bottom-left, centre or pivot"),
                valued("y-axis", "down|up", "the way that y grows"),
                valued("pixels-per-unit", "N", "how many pixels one written unit spans"),
                valued("precision", "0..9", "decimals to write"),
                valued("style", "STYLE", "solid (default), chain or click-area"),
                valued("piece-vertices", "N", "the most vertices in a convex piece; default 8"),
                valued("pixels-per-metre", "N", "the physics scale that pieces must survive; default 32"),
                valued("template", "FILE", "the Mustache file, for --format template"),
                flag("bake", "apply each sprite's scale and rotation to the points"),
                flag("mesh", "add triangles and UVs"),
                flag("hit-mask", "add one bit a pixel, for exact clicks"),
                flag("add-missing", "add the sprites that a scene of yours does not show"),
                force());
    }

    static Option force() {
        return flag("force", "replace what Snug did not write, or what was changed since; make a folder that has gone");
    }

    static boolean toStandardOutput(Call call) {
        return call.text("output").orElse(STANDARD_OUTPUT).equals(STANDARD_OUTPUT);
    }

    /** The one target that the call describes. */
    static ExportTarget target(Call call) {
        String format = call.text("format").orElse(call.has("template") ? "template" : Formats.DEFAULT);
        if (Formats.all().stream().noneMatch(known -> known.name().equals(format))) {
            throw call.wrong("format", "a name that snug formats lists");
        }
        if (format.equals("template") != call.has("template")) {
            throw new WrongCall("--format template and --template FILE go together");
        }
        String output = toStandardOutput(call) ? "." : call.text("output").orElseThrow();
        Path path = FileNames.parse(output);
        Format chosen = Formats.named(format);
        if (!call.has("template") && !output.endsWith("/") && !Files.isDirectory(path)) {
            requireFitting(chosen, path);
        }
        // A closing slash names a folder that need not exist yet.
        boolean newFolder = output.endsWith("/")
                && !Files.isDirectory(path)
                && !chosen.traits().has(Traits.Feature.FILE_PER_SPRITE);
        return applied(call, ExportTarget.of(format, newFolder ? path.resolve("colliders" + chosen.ending()) : path));
    }

    /** Forgetting --format must not put JSON in the place of a scene. */
    private static void requireFitting(Format chosen, Path file) {
        String fitting = Formats.all().stream()
                .filter(format -> format.isNamedBy(file) && !format.name().equals("template"))
                .map(Format::name)
                .collect(Collectors.joining(" or "));
        if (!fitting.isEmpty() && !chosen.isNamedBy(file)) {
            throw new WrongCall(file + " is not a name for " + chosen.name() + " output: give --format " + fitting);
        }
    }

    static ExportTarget applied(Call call, ExportTarget target) {
        ExportOptions base = target.options();
        return target.withOptions(new ExportOptions(
                call.choice("origin", ExportOptions.Origin.class).orElse(base.origin()),
                call.choice("y-axis", ExportOptions.YAxis.class).orElse(base.yAxis()),
                call.number("pixels-per-unit", 1 / Limits.PIXELS_PER_UNIT, Limits.PIXELS_PER_UNIT)
                        .orElse(base.pixelsPerUnit()),
                call.whole("precision", 0, Limits.PRECISION).orElse(base.precision()),
                call.choice("style", ExportOptions.Style.class).orElse(base.style()),
                call.has("bake") || base.bake(),
                call.has("mesh") || base.mesh(),
                call.has("hit-mask") || base.hitMask(),
                call.has("add-missing") || base.addMissing(),
                call.text("template")
                        .map(FileNames::parse)
                        .map(FileNames::absolute)
                        .orElse(base.template())));
    }

    static PieceSettings applied(Call call, PieceSettings base) {
        return new PieceSettings(
                call.whole("piece-vertices", 3, Limits.PIECE_VERTICES).orElse(base.maxVertices()),
                call.number("pixels-per-metre", 1, Limits.PIXELS_PER_UNIT).orElse(base.pixelsPerMetre()));
    }

    static void print(Exporter exporter, Project project, ExportTarget target, Console console, Report report) {
        List<Output> outputs = exporter.print(project, target, report);
        if (outputs.size() > 1) {
            throw new WrongCall("the " + target.format() + " format writes " + outputs.size()
                    + " files here, so name a folder with -o");
        }
        outputs.forEach(output -> console.print(output.text()));
    }

    static void write(Exporter exporter, Project project, ExportTarget target, Call call, Report report) {
        exporter.write(project, target, file -> call.has("force"), report)
                .forEach(conflict -> report.fail(
                        conflict.folderGone()
                                ? Message.of("%s; --force makes it", conflict.message())
                                : Message.of("%s; --force replaces it", conflict.message())));
    }
}
