package snug.format.physicseditor;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import snug.io.Limits;
import snug.io.Numbers;

/** The named values of a body or a fixture. It remembers which were asked for, so that the rest can be named. */
final class Settings {
    /** These only repeat what others say. */
    private static final Set<String> REDUNDANT = Set.of("type", "imageFileNames", "anchorPointRel");

    private final Map<String, Object> defaults;
    private final Map<String, Object> values;
    private final Set<String> taken = new HashSet<>(REDUNDANT);

    Settings(Map<String, Object> defaults, Map<String, Object> stored) {
        this.defaults = defaults;
        values = new HashMap<>(defaults);
        values.putAll(stored);
    }

    /** The value of the first of the keys that holds one of this type. One that the artist changed comes first. */
    <T> Optional<T> take(Class<T> type, String... keys) {
        Optional<String> key = Stream.concat(Stream.of(keys).filter(this::isChanged), Stream.of(keys))
                .filter(each -> type.isInstance(values.get(each)))
                .findFirst();
        key.ifPresent(taken::add);
        return key.map(values::get).map(type::cast);
    }

    boolean flag(boolean absent, String... keys) {
        return take(Boolean.class, keys).orElse(absent);
    }

    int whole(int absent, String... keys) {
        return take(Integer.class, keys).orElse(absent);
    }

    double number(double absent, String... keys) {
        return take(Number.class, keys)
                .map(Number::doubleValue)
                .filter(number -> Math.abs(number) <= Limits.COORDINATE)
                .map(Settings::rounded)
                .orElse(absent);
    }

    double amount(double absent, String... keys) {
        return Math.max(0, number(absent, keys));
    }

    /** The keys that the artist changed, and that nothing asked for. */
    List<String> untaken() {
        return values.keySet().stream()
                .filter(key -> !taken.contains(key) && isChanged(key))
                .toList();
    }

    private boolean isChanged(String key) {
        Object value = values.get(key);
        Object usual = defaults.get(key);
        return (value instanceof Number number && usual instanceof Number other)
                ? rounded(number.doubleValue()) != other.doubleValue()
                : value != null && !value.equals(usual);
    }

    /** PhysicsEditor passes some numbers through a float. */
    private static double rounded(double number) {
        return Double.isFinite(number) ? Numbers.rounded(number, 6) : number;
    }
}
