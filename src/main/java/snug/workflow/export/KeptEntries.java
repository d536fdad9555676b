package snug.workflow.export;

import com.google.gson.Gson;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import snug.format.Output;
import snug.io.FileNames;
import snug.io.JsonNode;
import snug.io.JsonText;
import snug.io.Message;
import snug.io.batch.Report;

/** An output in which the sprites whose art could not be read keep the entries that its file has for them. */
record KeptEntries(Output output, Claim claim) {
    /** Empty when the file has to stay as it is for that. */
    static Optional<KeptEntries> in(Output output, Claim claim, List<Claim> earlier, Report report) {
        Map<String, Path> sprites =
                new HashMap<>(earlier.isEmpty() ? Map.of() : earlier.get(0).sprites());
        boolean losesNone = !sprites.isEmpty() && claim.sprites().keySet().containsAll(sprites.keySet());
        // A file that is patched keeps what is not written anyway, and a sprite's own file holds no other.
        if (!output.found().containsKey(Output.WHOLE) || claim.image() != null || losesNone) {
            return Optional.of(new KeptEntries(output, claim));
        }
        sprites.putAll(claim.sprites());
        Path file = output.file();
        Optional<KeptEntries> kept = new Report()
                .attempt(file, () -> merged(tree(JsonNode.read(file)), tree(JsonNode.parse(file, output.text()))))
                .flatMap(merged -> merged)
                .filter(merged -> FileNames.hasEnding(file, ".json"))
                .map(JsonText::of)
                .map(text -> new KeptEntries(
                        new Output(file, text, output.found(), Map.of(Output.WHOLE, Output.digest(text))),
                        new Claim(claim.project(), null, claim.digests(), sprites)));
        if (kept.isEmpty()) {
            report.fail(Message.of("stays as it was, or it would lose the colliders of what could not be read")
                    .about(file));
        }
        return kept;
    }

    private static Map<?, ?> tree(JsonNode root) {
        root.require(root.element().isJsonObject(), Message.of("an object"));
        return new Gson().fromJson(root.element(), Map.class);
    }

    /** Entries are the members of the top level, or the named items of its lists. Files in two formats or units do not mix. */
    private static Optional<Map<Object, Object>> merged(Map<?, ?> before, Map<?, ?> now) {
        if (!kind(before).equals(kind(now))) {
            return Optional.empty();
        }
        Map<Object, Object> merged = new LinkedHashMap<>(before);
        now.forEach((key, value) -> merged.put(
                key,
                value instanceof List<?> items && before.get(key) instanceof List<?> old ? merged(old, items) : value));
        return Optional.of(merged);
    }

    private static List<Object> merged(List<?> before, List<?> now) {
        Map<Object, Object> byName = new LinkedHashMap<>();
        for (List<?> items : List.of(before, now)) {
            items.forEach(item -> byName.put(item instanceof Map<?, ?> entry ? entry.get("name") : item, item));
        }
        return new ArrayList<>(byName.values());
    }

    /** Its settings, and whether its entries are members. */
    private static Set<Object> kind(Map<?, ?> root) {
        return root.entrySet().stream()
                .filter(member -> !(member.getValue() instanceof List))
                .map(member -> member.getValue() instanceof Map ? Map.class : member)
                .collect(Collectors.toSet());
    }
}
