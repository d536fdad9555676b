package snug.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.cli.Options;
import snug.art.ArtLibrary;
import snug.art.Sheets;
import snug.derive.Tracer;
import snug.geometry.Point;
import snug.image.Background;
import snug.image.Sheet;
import snug.io.FileNames;
import snug.io.Limits;
import snug.io.Message;
import snug.io.batch.Report;
import snug.project.Body;
import snug.project.ExportTarget;
import snug.project.Id;
import snug.project.PieceSettings;
import snug.project.Project;
import snug.project.Sprite;
import snug.project.SpriteDefaults;
import snug.project.UniqueNames;
import snug.project.edit.Characters;
import snug.workflow.ProjectFiles;
import snug.workflow.export.EarlierNames;
import snug.workflow.export.Exporter;
import snug.workflow.open.Animations;
import snug.workflow.open.Inputs;

/** {@code snug trace}: art in, colliders out, with no project. */
final class TraceCommand implements Command {
    @Override
    public String name() {
        return "trace";
    }

    @Override
    public String operands() {
        return "INPUT...";
    }

    @Override
    public String summary() {
        return "turn images, folders, atlases or other tools' files into colliders";
    }

    @Override
    public Options options() {
        Options options = new Options();
        TraceOptions.all().forEach(options::addOption);
        options.addOption(Call.valued("grid", "WxH", "slice each image into cells of this size"))
                .addOption(Call.valued("margin", "PX", "with --grid, the space before the first cell"))
                .addOption(Call.valued("spacing", "PX", "with --grid, the space between cells"))
                .addOption(Call.flag("slice-islands", "make a sprite of each separate drawing in an image"))
                .addOption(Call.flag(
                        "group-numbered", "make an animation of each numbered series, however unlike its pictures are"))
                .addOption(Call.valued("background", "RRGGBB", "count this colour as clear"))
                .addOption(Call.valued("tolerance", "0..255", "with --background, how far a colour may be from it"))
                .addOption(Call.flag("from-edges", "with --background, spare that colour inside the art"))
                .addOption(Call.valued("pivot", "X,Y", "as shares of the size, from the top-left; default 0.5,0.5"))
                .addOption(Call.valued("body", "TYPE", "static (default), kinematic or dynamic"));
        OutputOptions.all().forEach(options::addOption);
        return options;
    }

    @Override
    public int run(Call call, Console console) {
        if (call.operands().isEmpty()) {
            throw new WrongCall("name at least one image, folder or atlas");
        }
        ExportTarget target = OutputOptions.target(call);
        Project blank = Project.EMPTY
                .withDefaults(defaults(call))
                .withPieces(OutputOptions.applied(call, PieceSettings.DEFAULT));
        Optional<Sheet> sheet = sheet(call);
        Optional<Background> background = call.matching("background", "#?(\\p{XDigit}{6})", "a colour such as ff00ff")
                .map(colour -> new Background(
                        HexFormat.fromHexDigits(colour.group(1)),
                        call.whole("tolerance", 0, 255).orElse(null),
                        !call.has("from-edges")));
        if (background.isEmpty() && (call.has("tolerance") || call.has("from-edges"))) {
            throw new WrongCall("--tolerance and --from-edges go with --background");
        }
        Report report = new Report();
        List<Path> inputs = call.operands().stream()
                .flatMap(operand -> report.attempt(Path.of(""), () -> FileNames.parse(operand)).stream())
                .toList();
        inputs.stream().filter(ProjectFiles::isProject).findFirst().ifPresent(file -> {
            throw new WrongCall(file + " is a project: write its colliders with snug export " + file);
        });
        ArtLibrary library = ArtLibrary.forBatch();
        Project project = Inputs.gather(
                blank,
                inputs,
                OutputOptions.toStandardOutput(call) ? () -> Map.of() : () -> EarlierNames.at(target.path()),
                report);
        project = project.mapSprites(sprite -> overridden(sprite, call, blank.defaults()));
        if (background.isPresent()) {
            project = project.mapSprites(sprite ->
                    sprite.withArt(sprite.art().withSource(sprite.art().source().withBackground(background.get()))));
        }
        if (sheet.isPresent()) {
            project = sliced(project, report, whole -> {
                List<Sprite> cells = Sheets.byGrid(whole, sheet.get(), library);
                Sheets.misfit(whole, sheet.get()).ifPresent(report::note);
                return cells;
            });
        } else if (call.has("slice-islands")) {
            project = sliced(project, report, whole -> Sheets.byIslands(whole, library));
        }
        project = call.has("group-numbered")
                ? Characters.added(project, Animations.ungrouped(project))
                : Animations.guessed(project, library);
        try (TerminalProgress progress = new TerminalProgress(console)) {
            project = new Tracer(library).once(project, report, progress);
        }
        Exporter exporter = new Exporter(library, null, inputs);
        if (OutputOptions.toStandardOutput(call)) {
            OutputOptions.print(exporter, project, target, console, report);
        } else if (!project.sprites().isEmpty()) {
            OutputOptions.write(exporter, project, target, call, report);
        }
        return console.finish(report);
    }

    /** A pivot or body in the call comes before the one in an atlas or another tool's file. */
    private static Sprite overridden(Sprite sprite, Call call, SpriteDefaults given) {
        Point pivot = new Point(
                given.pivot().x() * sprite.art().width(),
                given.pivot().y() * sprite.art().height());
        return sprite.withPivot(call.has("pivot") ? pivot : sprite.pivot())
                .withBody(call.has("body") ? sprite.body().withType(given.body().type()) : sprite.body());
    }

    private static Project sliced(Project project, Report report, Function<Sprite, List<Sprite>> slice) {
        Set<String> names = new HashSet<>();
        Set<Id> ids = new HashSet<>(project.spriteIds());
        List<Sprite> sprites = new ArrayList<>();
        for (Sprite whole : project.sprites()) {
            Path image = whole.art().source().image();
            boolean stays =
                    whole.art().source().frame() != null || !whole.collider().tracing();
            if (stays) {
                report.note(Message.of("is not sliced, as its file gives its frames or shapes")
                        .about(image));
            }
            Optional<List<Sprite>> parts =
                    stays ? Optional.of(List.of(whole)) : report.attempt(image, () -> slice.apply(whole));
            if (parts.filter(List::isEmpty).isPresent()) {
                report.note(Message.of("shows nothing, so it gives no sprites").about(image));
            }
            for (Sprite part : parts.orElse(List.of())) {
                String name = UniqueNames.claim(part.name(), names, note -> report.note(note.about(image)));
                sprites.add(part.withName(name).withId(stays ? part.id() : Id.claim(name, ids)));
            }
        }
        return project.withSprites(sprites);
    }

    private static SpriteDefaults defaults(Call call) {
        SpriteDefaults base = SpriteDefaults.DEFAULT;
        String number = "(-?\\d{1,3}(?:\\.\\d+)?)";
        Point pivot = call.matching("pivot", number + "," + number, "two numbers such as 0.5,1")
                .map(pair -> new Point(Double.parseDouble(pair.group(1)), Double.parseDouble(pair.group(2))))
                .orElse(base.pivot());
        return new SpriteDefaults(
                TraceOptions.applied(call, base.recipe()),
                pivot,
                call.choice("body", Body.Type.class).map(Body::of).orElse(base.body()),
                base.physics());
    }

    private static Optional<Sheet> sheet(Call call) {
        if (!call.has("grid") && (call.has("margin") || call.has("spacing"))) {
            throw new WrongCall("--margin and --spacing go with --grid");
        }
        if (call.has("grid") && call.has("slice-islands")) {
            throw new WrongCall("give either --grid or --slice-islands");
        }
        return call.matching("grid", "([1-9]\\d{0,4})[xX]([1-9]\\d{0,4})", "a cell size such as 16x16")
                .map(size -> new Sheet(
                        Integer.parseInt(size.group(1)),
                        Integer.parseInt(size.group(2)),
                        call.whole("margin", 0, Limits.IMAGE_SIDE).orElse(0),
                        call.whole("spacing", 0, Limits.IMAGE_SIDE).orElse(0)));
    }
}
