package snug.format.template;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import snug.collider.Traits;
import snug.collider.Traits.Feature;
import snug.format.Export;
import snug.format.Format;
import snug.format.Output;
import snug.format.json.JsonFormat;
import snug.io.FileNames;
import snug.io.InputFiles;
import snug.io.Message;
import snug.io.SnugException;
import snug.project.ExportOptions;

/** Fills the user's Mustache template with what the JSON format holds. */
public final class TemplateFormat extends Format {
    public TemplateFormat() {
        super("template", ".txt", Message.of("Your own format, from a Mustache template"));
    }

    /** Boxes and capsules become polygons and circles, so that a template has only three kinds of shape to handle. */
    @Override
    public Traits traits() {
        return new Traits(
                ExportOptions.Origin.TOP_LEFT,
                ExportOptions.YAxis.DOWN,
                Traits.NO_CAP,
                0,
                EnumSet.complementOf(EnumSet.of(
                        Feature.FILE_PER_SPRITE, Feature.PATCHES, Feature.MASS, Feature.BOXES, Feature.CAPSULES)));
    }

    @Override
    public List<Output> write(Export export) {
        Path template = export.options().template();
        if (template == null) {
            throw new SnugException(Message.of("the template format needs a template file"));
        }
        Path file = export.file();
        String name = FileNames.stemOf(template);
        Mustache.Escaper escaper = Escapes.forFile(name.contains(".") ? name : FileNames.nameOf(file));
        return List.of(Output.whole(export, file, filled(template, escaper, TemplateData.of(JsonFormat.data(export)))));
    }

    private static String filled(Path template, Mustache.Escaper escaper, Object data) {
        Budget budget = new Budget(template);
        String source = InputFiles.text(template).replaceFirst("^\uFEFF", "").replace("\r\n", "\n");
        try {
            Mustache.Compiler compiler = Mustache.compiler()
                    .emptyStringIsFalse(true)
                    .withCollector(budget)
                    .withEscaper(escaper)
                    .withLoader(partial -> {
                        throw SnugException.in(template, "includes \"%s\", but a template must be one file", partial);
                    });
            return budget.fill(compiler.compile(source), data);
        } catch (MustacheException e) {
            Message reason = Message.of("is not a working template: %s", String.valueOf(e.getMessage()));
            throw e.getCause() instanceof SnugException own ? own : new SnugException(reason.about(template), e);
        } catch (IndexOutOfBoundsException e) {
            // The library does not check for this.
            throw new SnugException(Message.of("has a tag with nothing in it").about(template), e);
        } catch (StackOverflowError e) {
            throw new SnugException(
                    Message.of("has too many sections inside each other").about(template), e);
        }
    }
}
