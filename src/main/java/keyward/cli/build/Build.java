package keyward.cli.build;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Builds a checkout's jar if it is missing or older than its sources. Both launchers run this as a source file, before
 * there is a jar, so it may use nothing but the JDK. Maven renames the finished jar into place, so a start or a game
 * that overlaps the build never sees half of one.
 */
public final class Build {
    private static final boolean WINDOWS = File.separatorChar == '\\';

    private final Path root;
    private final Path jar;
    private final Path work;

    private Build(Path root) {
        this.root = root;
        jar = root.resolve("target/keyward.jar");
        work = root.resolve("target/launcher");
    }

    /** The one argument is the checkout's folder. */
    public static void main(String[] args) throws InterruptedException {
        Build build = new Build(Path.of(args[0]));
        try {
            if (build.isStale()) {
                build.takeTurn();
            }
        } catch (IOException e) {
            fail("cannot build in " + build.work + ". Run 'mvn package' where the checkout can be written to.");
        }
    }

    private boolean isStale() throws IOException {
        long built = jar.toFile().lastModified();
        try (Stream<Path> sources = Files.walk(root.resolve("src/main"))) {
            return !Files.exists(jar)
                    || Stream.concat(Stream.of(root.resolve("pom.xml")), sources)
                            .anyMatch(source -> source.toFile().lastModified() > built);
        }
    }

    /** Starts that overlap share one build. The system frees the lock however its owner ends. */
    private void takeTurn() throws IOException, InterruptedException {
        Files.createDirectories(work);
        try (FileChannel turn = FileChannel.open(work.resolve("build.lock"), CREATE, WRITE)) {
            System.err.println("Building Keyward...");
            turn.lock();
            if (isStale()) {
                runMaven();
            }
        }
    }

    private void runMaven() throws IOException, InterruptedException {
        Path log = Files.writeString(work.resolve("build.log"), "");
        FileTime started = Files.getLastModifiedTime(log);
        List<String> command = new ArrayList<>(WINDOWS ? List.of("cmd", "/c") : List.of());
        command.addAll(List.of("mvn", "-B", "-q", "-Dquick", "-DjarOnly", "package"));
        Process maven;
        try {
            maven = new ProcessBuilder(command)
                    .directory(root.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
        } catch (IOException e) {
            fail("Maven was not found. Keyward needs it to build itself from a checkout.");
            return;
        }
        maven.getOutputStream().close();
        if (maven.waitFor() != 0) {
            Files.copy(log, System.err);
            fail("the build failed. It needs JDK 17 or newer, Maven and, the first time, Maven's repository.");
        }
        // A file that was edited during the build must still count as newer.
        Files.setLastModifiedTime(jar, started);
    }

    private static void fail(String message) {
        System.err.println("keyward: " + message);
        System.exit(2);
    }
}
