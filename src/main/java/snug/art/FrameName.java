package snug.art;

import java.util.regex.Pattern;
import snug.image.ArtSource;
import snug.image.Images;
import snug.io.FileNames;
import snug.project.Sprite;

/**
 * A sprite's name, taken apart into the folders that lead it and the name that its frame, cell or file gave it.
 *
 * @param own empty when the artist has named the sprite otherwise
 */
public record FrameName(String folders, String own) {
    /** Ends the name of a sprite that lost its picture, and then its name to another. */
    public static final String UNLINKED = "-unlinked";

    private static final Pattern COPY = Pattern.compile("-\\d+\\z");
    private static final Pattern TAIL = Pattern.compile("(_\\d+)?(" + UNLINKED + ")?(-\\d+)?");

    static FrameName of(Sprite sprite) {
        String name = sprite.name();
        ArtSource source = sprite.art().source();
        String base = base(source);
        if (source.isPacked() && source.frameName().matches("\\d+")) {
            String led = FileNames.withoutExtension(FileNames.nameOf(source.file())) + "_" + base;
            base = name.contains(led) ? led : base;
        }
        for (int at = name.lastIndexOf(base); at >= 0; at = name.lastIndexOf(base, at - 1)) {
            if ((at == 0 || name.charAt(at - 1) == '/')
                    && TAIL.matcher(name.substring(at + base.length())).matches()) {
                return new FrameName(name.substring(0, at), name.substring(at));
            }
        }
        return new FrameName("", "");
    }

    /** What a sprite from this source is called, before any index or number is added. */
    static String base(ArtSource source) {
        return source.isPacked()
                ? Images.withoutEnding(source.frameName())
                : FileNames.withoutExtension(FileNames.nameOf(source.image()));
    }

    /** Without the number that keeps it apart from another sprite's name. */
    String plain() {
        return COPY.matcher(own).replaceFirst("");
    }

    /** Whether this is the bare number of a frame that would now be led by the name of its atlas. */
    boolean isNumberOf(Sprite offer) {
        return plain().equals(offer.art().source().frameName()) && offer.name().endsWith("_" + plain());
    }

    boolean gaveWay() {
        return plain().endsWith(UNLINKED);
    }
}
