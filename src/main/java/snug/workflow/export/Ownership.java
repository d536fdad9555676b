package snug.workflow.export;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.format.Output;
import snug.io.FileNames;
import snug.io.Message;

/** Whose the colliders are that an output would replace. One rule holds for every writer: Snug replaces only what it wrote. */
final class Ownership {
    private final Output output;
    private final List<Claim> claims;

    Ownership(Output output, List<Claim> claims) {
        this.output = output;
        this.claims = claims;
    }

    /** Why the user should be asked before the project's export, or one with no project, is written. */
    Optional<Message> objection(@Nullable Path project) {
        return replaced()
                .map(collider -> objection(collider, project))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** Why the user should be asked before the colliders are taken out, whoever exported them. */
    Optional<Message> objectionToRemoval() {
        return replaced()
                .filter(collider -> claimOn(collider).isEmpty())
                .findFirst()
                .map(this::unclaimed);
    }

    /** Sprites in two folders may share a name, and so a file. Art that has moved or been repacked is no other art. */
    Optional<Message> otherArt(Set<Path> exportedArt) {
        return claims.stream()
                .limit(1)
                .flatMap(claim -> Stream.ofNullable(claim.image()))
                .filter(image -> Files.exists(output.file())
                        && Files.exists(image)
                        && !exportedArt.contains(FileNames.real(image)))
                .findFirst()
                .map(image -> Message.of("was exported from other art, %s", FileNames.way(output.file(), image)));
    }

    /**
     * The claims to record before the output is written: its own, and those on what it replaces, so that the file is
     * Snug's whether or not the writing is reached.
     */
    List<Claim> claimsFor(Claim writer) {
        Map<String, String> digests = new HashMap<>();
        // Newer claims come first, and win.
        claims.forEach(claim -> claim.digests().forEach(digests::putIfAbsent));
        digests.keySet().removeAll(output.found().keySet());
        digests.remove(Output.WHOLE);
        Optional<Map.Entry<String, String>> whole = whole(output.file());
        if (whole.flatMap(this::claimOn).isPresent() || whole.isEmpty()) {
            digests.put(Output.WHOLE, Output.digest(output.text()));
        }
        digests.putAll(output.written());
        Claim own = new Claim(writer.project(), writer.image(), digests, writer.sprites());
        Set<Map.Entry<String, String>> present =
                Stream.concat(replaced(), whole.stream()).collect(Collectors.toSet());
        List<Claim> kept = new ArrayList<>(List.of(own));
        for (Claim claim : claims) {
            Map<String, String> needed = new HashMap<>(claim.digests());
            // After a merge, a collider that this export does not touch may stand under any of the claims.
            needed.entrySet()
                    .removeIf(collider -> kept.stream().anyMatch(newer -> newer.covers(collider))
                            || (isSeen(collider.getKey()) && !present.contains(collider)));
            if (!needed.isEmpty()) {
                kept.add(new Claim(claim.project(), claim.image(), needed, Map.of()));
            }
        }
        return kept;
    }

    /** Whether the file is, from end to end, as Snug made it. */
    static boolean isWhollySnugs(Path file, List<Claim> claims) {
        return whole(file)
                .filter(digest -> claims.stream().anyMatch(claim -> claim.covers(digest)))
                .isPresent();
    }

    private static Optional<Map.Entry<String, String>> whole(Path file) {
        return Output.digest(file).map(digest -> Map.entry(Output.WHOLE, digest));
    }

    private boolean isSeen(String key) {
        return key.equals(Output.WHOLE)
                || output.found().containsKey(key)
                || output.written().containsKey(key);
    }

    private Stream<Map.Entry<String, String>> replaced() {
        return output.found().entrySet().stream()
                .filter(collider -> !collider.getValue().equals(output.written().get(collider.getKey())))
                .sorted(Map.Entry.comparingByKey());
    }

    private Optional<Claim> claimOn(Map.Entry<String, String> collider) {
        return claims.stream().filter(claim -> claim.covers(collider)).findFirst();
    }

    private Optional<Message> objection(Map.Entry<String, String> collider, @Nullable Path project) {
        Optional<Claim> claim = claimOn(collider);
        if (claim.isEmpty()) {
            return Optional.of(unclaimed(collider));
        }
        return claim.map(Claim::project)
                .filter(other -> Files.exists(other) && !(project != null && FileNames.same(other, project)))
                .map(other -> Message.of("was exported by another project, %s", FileNames.way(output.file(), other)));
    }

    private Message unclaimed(Map.Entry<String, String> collider) {
        return claims.stream().anyMatch(claim -> claim.digests().containsKey(collider.getKey()))
                ? Message.of("was changed since Snug exported it")
                : Message.of("holds work that Snug did not export");
    }
}
