package snug.io;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Notices files that were written, by looking at them from time to time, which also works on network drives. A file
 * counts as changed only once it has stopped changing, so that a half-written one is waited for.
 */
public final class FileWatcher {
    public static final long PERIOD_MILLIS = 250;

    private final Map<Path, FileStamp> known = new HashMap<>();
    private final Map<Path, FileStamp> unsettled = new HashMap<>();

    /** Watches just these from now on. One that is new counts as unchanged. */
    public synchronized void watch(Set<Path> files) {
        known.keySet().retainAll(files);
        files.forEach(file -> known.computeIfAbsent(file, FileStamp::of));
    }

    /** The files that differ from when they were last reported, and are as they were at the last call. */
    public synchronized Set<Path> settledChanges() {
        Map<Path, FileStamp> before = Map.copyOf(unsettled);
        unsettled.clear();
        known.forEach((file, stamp) -> {
            FileStamp now = FileStamp.of(file);
            if (!now.equals(stamp)) {
                unsettled.put(file, now);
            }
        });
        // An atlas and its page are written one after the other, so all must be at rest.
        if (!unsettled.equals(before)) {
            return Set.of();
        }
        known.putAll(before);
        unsettled.clear();
        return before.keySet();
    }
}
