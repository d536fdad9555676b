package snug.project;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Set;
import java.util.zip.CRC32;

/**
 * What a sprite, a character or a layer is known by, whatever it is called. It is made from the first name, so the same
 * input gives the same file, and two branches that add different things give them different ids.
 */
public record Id(String text) {
    public static Id of(String firstName) {
        CRC32 sum = new CRC32();
        sum.update(firstName.getBytes(StandardCharsets.UTF_8));
        return new Id(HexFormat.of().toHexDigits((long) firstName.hashCode() << 32 | sum.getValue()));
    }

    /** One that is not among those taken, and is added to them. */
    public static Id claim(String firstName, Set<Id> taken) {
        Id id = of(firstName);
        while (!taken.add(id)) {
            id = of(id.text + taken.size());
        }
        return id;
    }
}
