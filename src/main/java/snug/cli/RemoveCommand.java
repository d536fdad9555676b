package snug.cli;

import org.apache.commons.cli.Options;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.batch.Report;
import snug.workflow.export.Withdrawal;

/** {@code snug remove}: takes an export back. */
final class RemoveCommand implements Command {
    @Override
    public String name() {
        return "remove";
    }

    @Override
    public String operands() {
        return "FILE...";
    }

    @Override
    public String summary() {
        return "delete files that Snug exported, or take its nodes out of your Godot scenes";
    }

    @Override
    public Options options() {
        return new Options().addOption(Call.flag("force", "take out Snug's nodes even if they were changed since"));
    }

    @Override
    public int run(Call call, Console console) {
        if (call.operands().isEmpty()) {
            throw new WrongCall("name at least one exported file");
        }
        Report report = new Report();
        call.operands().stream()
                .flatMap(operand -> Withdrawal.remove(FileNames.parse(operand), call.has("force"), report).stream())
                .forEach(conflict -> report.fail(Message.of("%s; --force goes ahead", conflict.message())));
        return console.finish(report);
    }
}
