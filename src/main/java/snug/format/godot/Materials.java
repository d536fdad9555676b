package snug.format.godot;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import snug.project.Physics;

/** Physics materials, one for all that have the same friction and restitution. */
final class Materials {
    private static final String TYPE = "PhysicsMaterial";
    private static final List<String> KEYS = List.of("friction", "bounce", "rough", "absorbent");

    private final FileEdit edit;
    private final Map<String, String> references = new HashMap<>();

    Materials(FileEdit edit) {
        this.edit = edit;
    }

    /** Offers a material that Snug made earlier. The user's own are never shared, as they may be tuned. */
    void reuse(Value reference) {
        edit.document()
                .resource(reference)
                .filter(material -> material.tag().equals("sub_resource"))
                .ifPresent(material -> references.putIfAbsent(edit.meanings().of(material, KEYS), reference.raw()));
    }

    String reference(Physics physics) {
        Map<String, String> properties =
                Map.of("friction", Value.real(physics.friction()), "bounce", Value.real(physics.restitution()));
        return references.computeIfAbsent(
                edit.meanings().of(edit.document().settings(properties), KEYS),
                unused -> edit.meanings().resource(TYPE, properties));
    }
}
