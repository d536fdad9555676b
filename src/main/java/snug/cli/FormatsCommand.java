package snug.cli;

import java.util.Locale;
import org.apache.commons.cli.Options;
import snug.format.Formats;

/** {@code snug formats}. */
final class FormatsCommand implements Command {
    @Override
    public String name() {
        return "formats";
    }

    @Override
    public String operands() {
        return "";
    }

    @Override
    public String summary() {
        return "list the names for --format";
    }

    @Override
    public Options options() {
        return new Options();
    }

    @Override
    public int run(Call call, Console console) {
        if (!call.operands().isEmpty()) {
            throw new WrongCall("formats takes no files");
        }
        Formats.all()
                .forEach(format ->
                        console.print(String.format(Locale.ROOT, "%-14s %s\n", format.name(), format.title())));
        return Cli.SUCCESS;
    }
}
