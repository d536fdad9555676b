package snug.art;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import snug.io.FileNames;
import snug.io.InputFiles;
import snug.io.Limits;
import snug.io.Message;
import snug.io.NaturalOrder;
import snug.io.SnugException;
import snug.io.batch.Report;

/** Lists what a folder holds, at any depth. */
public final class Folders {
    private Folders() {}

    /** In natural order, without hidden files and folders. */
    public static List<Path> filesIn(Path folder, Report report) {
        List<Path> files = new ArrayList<>();
        try {
            Files.walkFileTree(
                    folder, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Limits.NESTING, new SimpleFileVisitor<Path>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                            return isHidden(inner) && !inner.equals(folder)
                                    ? FileVisitResult.SKIP_SUBTREE
                                    : FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            if (isHidden(file) || FileNames.isDevice(attributes)) {
                                return FileVisitResult.CONTINUE;
                            }
                            if (attributes.isDirectory()) {
                                report.fail(Message.of("is nested deeper than the limit of %d levels", Limits.NESTING)
                                        .about(file));
                            } else {
                                files.add(file);
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException cause) {
                            if (!(cause instanceof FileSystemLoopException)) {
                                report.fail(SnugException.reading(file, cause).reason());
                            }
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException e) {
            report.fail(SnugException.reading(folder, e).reason());
        }
        files.sort(Comparator.comparing(file -> file.toString().replace('\\', '/'), NaturalOrder::compare));
        return files;
    }

    /** The folder and all that are inside it, without hidden ones, links, or any that cannot be listed. */
    public static List<Path> foldersIn(Path folder) {
        List<Path> folders = new ArrayList<>(List.of(folder));
        for (int i = 0; i < folders.size(); i++) {
            folders.addAll(InputFiles.beside(
                    folders.get(i).resolve("inner"),
                    inner -> !isHidden(inner) && Files.isDirectory(inner, LinkOption.NOFOLLOW_LINKS)));
        }
        return folders;
    }

    /** Engines keep their caches in dot folders, and macOS leaves a dot file beside each image on a foreign disk. */
    private static boolean isHidden(Path file) {
        return FileNames.nameOf(file).startsWith(".");
    }
}
