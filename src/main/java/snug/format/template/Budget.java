package snug.format.template;

import com.samskivert.mustache.BasicCollector;
import com.samskivert.mustache.Template;
import java.io.Writer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import snug.io.Limits;
import snug.io.SnugException;

/**
 * Runs a template within limits, since loops inside loops can ask for more than any machine holds. A template sees maps
 * and lists only, never the methods of Java's objects.
 */
final class Budget extends BasicCollector {
    private static final long STEPS = 20_000_000;

    private final Path template;
    private final StringBuilder text = new StringBuilder();
    private long steps;

    Budget(Path template) {
        this.template = template;
    }

    String fill(Template compiled, Object data) {
        compiled.execute(data, new Writer() {
            @Override
            public void write(char[] characters, int start, int length) {
                require(text.length() + (long) length <= (long) Limits.TEXT_MEGABYTES << 19);
                text.append(characters, start, length);
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        });
        return text.toString();
    }

    @Override
    public @Nullable Iterator<?> toIterator(Object value) {
        steps += value instanceof List<?> list ? list.size() : 1;
        require(steps <= STEPS);
        return super.toIterator(value);
    }

    @Override
    public <K, V> Map<K, V> createFetcherCache() {
        return new HashMap<>();
    }

    private void require(boolean withinLimits) {
        if (!withinLimits) {
            throw SnugException.in(template, "repeats too much: look for a list that is looped over inside itself");
        }
    }
}
