import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Packs {@code target/snug.jar} with a trimmed Java runtime, as an app and an installer for the system it runs on. */
public final class BuildInstaller {
    private static final String MODULES =
            "java.base,java.desktop,java.logging,java.management,jdk.charsets,jdk.unsupported";
    private static final String PROJECT_TYPE = "src/installer/project-type.properties";
    private static final Path WORK = Path.of("target", "installer");
    private static final Path DIST = Path.of("target", "dist");
    private static final Path TOOLS = Path.of(System.getProperty("java.home"), "bin");

    /** What differs between systems. Windows needs a second launcher, as one with a window has no console. */
    private enum Platform {
        LINUX(
                "snug",
                "snug",
                "assets/icon.png",
                List.of(),
                List.of(
                        "--type",
                        "deb",
                        "--linux-shortcut",
                        "--linux-menu-group",
                        "Graphics",
                        "--linux-package-deps",
                        "libgtk-3-0,libxtst6",
                        "--resource-dir",
                        "src/installer/linux",
                        "--file-associations",
                        PROJECT_TYPE)),
        MAC(
                "Snug",
                "Snug.app",
                "assets/icon.icns",
                List.of("--mac-package-identifier", "snug.editor", "--file-associations", PROJECT_TYPE),
                List.of("--type", "dmg")),
        WINDOWS(
                "Snug",
                "Snug",
                "assets/icon.ico",
                List.of("--add-launcher", "snug-cli=src/installer/windows-console.properties"),
                List.of("--type", "msi", "--win-menu", "--win-per-user-install", "--file-associations", PROJECT_TYPE));

        final String name;
        final String image;
        final String icon;
        final List<String> imageOptions;
        final List<String> installerOptions;

        Platform(String name, String image, String icon, List<String> imageOptions, List<String> installerOptions) {
            this.name = name;
            this.image = image;
            this.icon = icon;
            this.imageOptions = imageOptions;
            this.installerOptions = installerOptions;
        }

        static Platform current() {
            String system = System.getProperty("os.name");
            return system.startsWith("Windows") ? WINDOWS : system.startsWith("Mac") ? MAC : LINUX;
        }
    }

    private BuildInstaller() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Platform platform = Platform.current();
        delete(WORK);
        delete(DIST);
        Path input = Files.createDirectories(WORK.resolve("input"));
        Files.copy(Path.of("target", "snug.jar"), input.resolve("snug.jar"));
        Path runtime = WORK.resolve("runtime");
        run(
                TOOLS.resolve("jlink"),
                List.of(
                        "--add-modules",
                        MODULES,
                        "--strip-java-debug-attributes",
                        "--no-header-files",
                        "--no-man-pages",
                        "--output",
                        runtime));
        // Without the archive of its own classes, which jlink leaves out, the runtime starts far slower.
        run(runtime.resolve("bin/java"), List.of("-Xshare:dump", "-Xlog:disable"));

        List<Object> common = List.of(
                "--name",
                platform.name,
                "--app-version",
                arguments[0],
                "--vendor",
                "The Snug authors",
                "--description",
                "Turns sprites into colliders",
                "--icon",
                platform.icon,
                "--dest",
                DIST);
        run(
                TOOLS.resolve("jpackage"),
                common,
                platform.imageOptions,
                List.of(
                        "--type",
                        "app-image",
                        "--input",
                        input,
                        "--main-jar",
                        "snug.jar",
                        "--runtime-image",
                        runtime,
                        "--java-options",
                        "--enable-native-access=ALL-UNNAMED",
                        "--java-options",
                        "-XX:MaxRAMPercentage=50"));
        run(
                TOOLS.resolve("jpackage"),
                common,
                platform.installerOptions,
                List.of("--app-image", DIST.resolve(platform.image), "--license-file", "LICENSE"));
        System.out.println("The app and its installer are in " + DIST);
    }

    private static void run(Path program, List<?>... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(program.toString()));
        Stream.of(arguments).flatMap(List::stream).forEach(word -> command.add(word.toString()));
        int exit = new ProcessBuilder(command).inheritIO().start().waitFor();
        if (exit != 0) {
            System.exit(exit);
        }
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
