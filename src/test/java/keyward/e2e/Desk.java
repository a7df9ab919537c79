package keyward.e2e;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import keyward.storage.BadFileException;
import keyward.storage.Samples;
import keyward.storage.disk.OpenedFile;

/** A scratch home folder in which the real jar plays a dungeon where pacing east and west is safe for ever. */
record Desk(Path home) {
    Path save() {
        return home.resolve("saves/run.json");
    }

    /** The turn that the save has reached, read as {@code show} reads it. */
    int turn() throws BadFileException {
        return OpenedFile.readRun(save()).current().turn();
    }

    /** What is in saves/ besides the files that belong to the whole home. */
    List<String> files() throws IOException {
        try (Stream<Path> files = Files.list(home.resolve("saves"))) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> !List.of(".owner", ".scores.jsonl").contains(name))
                    .sorted()
                    .toList();
        }
    }

    /** The command that continues the run, or starts it if there is none. */
    List<String> play(Object... more) throws IOException {
        List<Object> words = new ArrayList<>(
                Files.exists(save())
                        ? List.of("--load", save())
                        : List.of(
                                "--load",
                                Files.writeString(home.resolve("moat.json"), Samples.MOAT),
                                "--save",
                                save()));
        words.addAll(List.of(more));
        return keyward(words.toArray());
    }

    static List<String> keyward(Object... arguments) {
        return Stream.concat(
                        Stream.of(
                                Path.of(System.getProperty("java.home"), "bin", "java"),
                                "-XX:TieredStopAtLevel=1",
                                "-XX:+UseSerialGC",
                                "-XX:-UsePerfData",
                                "-jar",
                                Path.of("target/keyward.jar").toAbsolutePath()),
                        Stream.of(arguments))
                .map(Object::toString)
                .toList();
    }

    Tmux onScreen(List<String> command) {
        return Tmux.start(Map.of("KEYWARD_HOME", home.toString()), command);
    }

    /** Starts the game and waits for its first frame. */
    Tmux playOnScreen(Object... more) throws IOException {
        Tmux tmux = onScreen(play(more));
        tmux.waitFor("Turn ");
        return tmux;
    }

    /** Standard error goes where standard output does. */
    ProcessBuilder piped(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("KEYWARD_HOME", home.toString());
        return builder;
    }
}
