package snug.io.batch;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Keeps recently used results, up to a total size. Threads that ask for the same one share the work. */
public final class ByteCache<K, V> {
    private final long capacity;
    private final ToLongFunction<V> sizeOf;
    private final Map<K, Slot> slots = new LinkedHashMap<>(16, 0.75f, true);
    private long size;

    private final class Slot {
        @Nullable
        V value;

        long bytes;
    }

    public ByteCache(long capacity, ToLongFunction<V> sizeOf) {
        this.capacity = capacity;
        this.sizeOf = sizeOf;
    }

    public V get(K key, Supplier<V> compute) {
        Slot slot = slot(key);
        synchronized (slot) {
            V value = slot.value;
            if (value == null) {
                try {
                    value = compute.get();
                    slot.value = value;
                } finally {
                    account(key, slot);
                }
            }
            return value;
        }
    }

    public synchronized void clear() {
        slots.clear();
        size = 0;
    }

    private synchronized Slot slot(K key) {
        return slots.computeIfAbsent(key, unused -> new Slot());
    }

    /** The newest result stays whatever its size: it is the one that is being worked on. */
    private synchronized void account(K key, Slot slot) {
        if (slot.value == null) {
            slots.remove(key, slot);
            return;
        }
        if (slot.equals(slots.get(key))) {
            slot.bytes = Math.max(1, sizeOf.applyAsLong(slot.value));
            size += slot.bytes;
        }
        for (Iterator<Slot> oldest = slots.values().iterator(); size > capacity && oldest.hasNext(); ) {
            Slot other = oldest.next();
            if (other.bytes > 0 && !other.equals(slot)) {
                size -= other.bytes;
                oldest.remove();
            }
        }
    }
}
