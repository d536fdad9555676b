package snug.workflow.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import snug.format.Formats;
import snug.format.Output;
import snug.io.AtomicFile;
import snug.io.FileNames;
import snug.io.InputFiles;
import snug.io.Message;
import snug.io.SnugException;
import snug.io.batch.Report;

/** Takes back an export: a file that is all Snug's goes, and a user's scene loses what Snug added to it. */
public final class Withdrawal {
    private Withdrawal() {}

    /** A file whose colliders were changed since the export is left alone and returned, unless {@code force} takes it. */
    public static Optional<Exporter.Conflict> remove(Path given, boolean force, Report report) {
        Path file = FileNames.absolute(given);
        return report.attempt(file, () -> objection(file, force, report))
                .flatMap(objection -> objection)
                .map(reason -> new Exporter.Conflict(file, reason, false));
    }

    private static Optional<Message> objection(Path file, boolean force, Report report) {
        if (!Files.exists(file)) {
            throw SnugException.reading(file, new NoSuchFileException(file.toString()));
        }
        Ledger ledger = new Ledger();
        List<Claim> claims = ledger.claims(file);
        if (Ownership.isWhollySnugs(file, claims)) {
            delete(file);
        } else {
            Optional<Output> without = Formats.all().stream()
                    .filter(format -> format.isNamedBy(file))
                    .flatMap(format -> format.withdraw(file, InputFiles.textToPatch(file)).stream())
                    .findFirst();
            Optional<Message> objection = without.filter(output -> !force)
                    .flatMap(output -> new Ownership(output, claims).objectionToRemoval());
            if (objection.isPresent()) {
                return objection;
            }
            boolean changed =
                    without.isPresent() && AtomicFile.write(file, without.get().text());
            if (!changed && claims.isEmpty()) {
                throw SnugException.in(file, "holds nothing that Snug exported");
            } else if (!changed) {
                report.note(Message.of("stays, as it may hold your work; Snug no longer counts it as its own")
                        .about(file));
            }
        }
        ledger.forget(file);
        return Optional.empty();
    }

    private static void delete(Path file) {
        try {
            Files.delete(file);
        } catch (IOException e) {
            throw SnugException.writing(file, e);
        }
    }
}
