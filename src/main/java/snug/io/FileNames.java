package snug.io;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Names and paths as they are written inside files: with forward slashes on every system. */
public final class FileNames {
    private FileNames() {}

    public static String nameOf(Path file) {
        return Objects.toString(file.getFileName(), "");
    }

    /** The absolute folder that holds the file. */
    public static Path folderOf(Path file) {
        Path absolute = absolute(file);
        return Objects.requireNonNullElse(absolute.getParent(), absolute);
    }

    /** A path that the user gave. */
    public static Path parse(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw new SnugException(unspellable(text), e);
        }
    }

    /**
     * Refuses a listed file whose name the locale cannot decode: its sprite would get a wrong name, and a project a wrong
     * path. The name need only lead back to the file, as macOS spells accents in two ways.
     */
    public static Path spellable(Path file) {
        if (!Files.exists(parse(file.toString()), LinkOption.NOFOLLOW_LINKS)) {
            throw new SnugException(unspellable(file));
        }
        return file;
    }

    /** Equal for two paths that Windows or macOS would not tell apart. */
    public static String folded(Path file) {
        return Normalizer.normalize(file.toString(), Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** Whether it is a device or a pipe, which has no content of its own. */
    public static boolean isDevice(Path file) {
        try {
            return Files.exists(file) && isDevice(Files.readAttributes(file, BasicFileAttributes.class));
        } catch (IOException e) {
            return false;
        }
    }

    /** Windows calls a file in a OneDrive folder "other" too, but that has a size. */
    public static boolean isDevice(BasicFileAttributes attributes) {
        return attributes.isOther() && !attributes.isDirectory() && attributes.size() == 0;
    }

    public static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }

    /** Whether the name ends so, in any case: {@code hasEnding(file, ".png")}. */
    public static boolean hasEnding(Path file, String ending) {
        return nameOf(file).toLowerCase(Locale.ROOT).endsWith(ending);
    }

    public static boolean hasAnyEnding(Path file, List<String> endings) {
        return endings.stream().anyMatch(ending -> hasEnding(file, ending));
    }

    /** The file's name without its extension. */
    public static String stemOf(Path file) {
        return withoutExtension(nameOf(file));
    }

    public static String withoutExtension(String name) {
        int dot = name.lastIndexOf('.');
        return dot > name.lastIndexOf('/') + 1 ? name.substring(0, dot) : name;
    }

    /** The way from a folder to a file; its absolute path when they are on different drives. */
    public static String relative(Path folder, Path file) {
        Path from = absolute(folder);
        Path to = absolute(file);
        Path way = Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to;
        return way.toString().replace(File.separatorChar, '/');
    }

    /** The absolute path that {@code file} means by {@code written}. */
    public static Path resolve(Path file, String written) {
        try {
            return folderOf(file).resolve(written).normalize();
        } catch (InvalidPathException e) {
            throw new SnugException(
                    Message.of("\"%s\" is not a path on this system", written).about(file), e);
        }
    }

    private static Message unspellable(Object file) {
        return Message.of(
                        "its name cannot be read in this locale; use a UTF-8 one, such as LC_ALL=C.UTF-8, or rename it")
                .about(file);
    }

    /** With links followed, as far as the file exists. */
    public static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            Path absolute = absolute(file);
            Path folder = absolute.getParent();
            return folder == null ? absolute : real(folder).resolve(folder.relativize(absolute));
        }
    }

    public static boolean same(Path one, Path other) {
        return one.equals(other) || real(one).equals(real(other));
    }

    /**
     * As {@link #resolve}, for a file of Snug's own: a way out of its folder counts from where that really is, whatever
     * link led there.
     */
    public static Path follow(Path file, String way) {
        Path plain = resolve(file, way);
        if (!way.startsWith("..")) {
            return plain;
        }
        Path counted = resolve(real(folderOf(file)).resolve(nameOf(file)), way);
        return same(plain, counted) ? plain : counted;
    }

    /** The way that {@link #follow} takes from one file to another. */
    public static String way(Path from, Path to) {
        String plain = relative(folderOf(from), to);
        if (!plain.startsWith("..")) {
            return plain;
        }
        Path folder = real(folderOf(from));
        return !to.startsWith(folder) && same(resolve(folder.resolve(nameOf(from)), plain), to)
                ? plain
                : relative(folder, to);
    }

    /** As {@link #resolve}, for what someone typed where no shell is there to expand {@code ~}. */
    public static Path resolveTyped(Path file, String typed) {
        return resolve(
                file, typed.strip().replaceFirst("^~(?=/)", Matcher.quoteReplacement(System.getProperty("user.home"))));
    }

    /** The folder that holds the file, and each one around that. */
    public static Stream<Path> foldersAbove(Path file) {
        return upFrom(folderOf(file));
    }

    /** The path itself, and each folder around it. */
    public static Stream<Path> upFrom(Path path) {
        return Stream.iterate(path, Objects::nonNull, Path::getParent);
    }
}
