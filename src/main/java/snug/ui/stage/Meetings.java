package snug.ui.stage;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import snug.art.ArtLibrary;
import snug.derive.SpriteArt;
import snug.geometry.Polygon;
import snug.stage.Actor;
import snug.stage.Overlap;
import snug.stage.Overlaps;
import snug.ui.kit.BitImages;
import snug.ui.kit.Latest;

/** Finds where the props overlap, off the UI thread, and makes the pictures of it. */
final class Meetings {
    static final Color AGREE = Color.web("#35d07f");
    static final Color MISS = Color.web("#ff2fd0");
    static final Color FALSE_HIT = Color.web("#19c8ff");
    private static final Color TINT = Color.web("#7a5cff", 0.75);

    /** The picture is of the shared pixels, in the colour that the options in force call for. */
    record Meeting(Overlap overlap, List<Polygon> sharedColliders, Image picture) {}

    private record Request(List<Actor> actors, StageState.Occlusion occlusion, Color desk) {}

    private final Latest<Request, List<Meeting>> worker;
    private final Overlaps overlaps;
    private List<Meeting> latest = List.of();

    /** For the worker alone. */
    private Map<List<Object>, Meeting> made = Map.of();

    Meetings(ArtLibrary library, Runnable onChange) {
        overlaps = new Overlaps(new SpriteArt(library));
        worker = new Latest<>(this::find, (request, found) -> {
            latest = found.orElse(List.of());
            onChange.run();
        });
    }

    static Color colour(Overlap.Verdict verdict) {
        return switch (verdict) {
            case MISS -> MISS;
            case FALSE_HIT -> FALSE_HIT;
            case AGREE, APART -> AGREE;
        };
    }

    /** They may lag a drag. */
    List<Meeting> latest() {
        return latest;
    }

    void request(List<Actor> backToFront, StageState.Occlusion occlusion) {
        worker.request(new Request(backToFront, occlusion, StagePainter.desk()));
    }

    private List<Meeting> find(Request request) {
        Map<List<Object>, Meeting> found = new LinkedHashMap<>();
        for (Overlap overlap : overlaps.among(request.actors())) {
            Color colour = switch (request.occlusion()) {
                case OFF -> colour(overlap.verdict()).deriveColor(0, 1, 1, 0.8);
                case TINT -> TINT;
                case CUT -> request.desk();
            };
            List<Object> key = List.of(overlap, colour);
            found.put(key, Objects.requireNonNullElseGet(made.get(key), () -> meeting(overlap, colour)));
        }
        made = found;
        return List.copyOf(found.values());
    }

    private static Meeting meeting(Overlap overlap, Color colour) {
        Overlap.Patch shared = overlap.shared();
        return new Meeting(
                overlap,
                overlap.sharedColliders(),
                BitImages.of(shared.solid(), shared.columns(), shared.rows(), colour));
    }
}
