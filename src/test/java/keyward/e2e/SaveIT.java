package keyward.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(TmuxCondition.class)
class SaveIT {
    @TempDir
    Path home;

    @Test
    void aSecondGameOnASaveIsRefusedAndTheFirstGoesOn() throws Exception {
        Desk desk = new Desk(home);
        try (Tmux first = desk.playOnScreen()) {
            first.type("l");
            first.waitFor("Turn 1");
            for (List<String> command : List.of(desk.play("--plain"), Desk.keyward("--plain"))) {
                Process second = desk.piped(command).start();
                second.getOutputStream().close();
                String said = new String(second.getInputStream().readAllBytes(), UTF_8);
                assertEquals(2, second.waitFor(), said);
                assertTrue(said.contains("another game is playing this run"), said);
            }
            first.type("hq");
            assertEquals(0, first.waitForExit());
            assertEquals(2, desk.turn());
        }
    }

    /** A limit on file size fails a write part of the way through, as a full disk does. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsReportedAtOnceAndSavingResumes() throws Exception {
        Desk desk = new Desk(home);
        try (Tmux tmux = desk.playOnScreen()) {
            tmux.type("l");
            tmux.waitFor("Turn 1");
            byte[] earlier = Files.readAllBytes(desk.save());
            limitFileSize(tmux, "" + (Files.size(home.resolve("saves/run.json.journal")) + 20));
            tmux.type("h");
            assertTrue(tmux.waitFor("Turn 2").contains("NOT SAVED"));
            assertEquals(1, desk.turn());
            limitFileSize(tmux, "unlimited");
            tmux.type("l");
            assertFalse(tmux.waitFor("Turn 3").contains("NOT SAVED"));
            assertEquals(3, desk.turn());

            limitFileSize(tmux, "10");
            tmux.type("hq");
            assertEquals(2, tmux.waitForExit());
            String farewell = tmux.run("capture-pane", "-p", "-S", "-5");
            assertTrue(farewell.contains("The run was not saved") && !farewell.contains("Saved in"), farewell);
            assertArrayEquals(earlier, Files.readAllBytes(desk.save()));
            assertEquals(3, desk.turn());
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theMenuLeavesAnUnsavedRunOnlyWhenToldToAndSavesItIfItCan() throws Exception {
        Desk desk = new Desk(home);
        try (Tmux tmux = desk.playOnScreen()) {
            tmux.type("l");
            tmux.waitFor("Turn 1");
            limitFileSize(tmux, "10");
            tmux.type("h");
            tmux.waitFor("NOT SAVED");
            tmux.run("send-keys", "Escape");
            tmux.waitFor("This one is NOT saved.");
            choose(tmux);
            tmux.waitFor("Only the standard game");
            choose(tmux);
            tmux.waitFor("Its unsaved turns are lost.");
            limitFileSize(tmux, "unlimited");
            choose(tmux);
            tmux.waitFor("Any hero or difficulty");
            choose(tmux);
            tmux.waitFor("Only the standard game");
            choose(tmux);
            tmux.waitFor("Turn 0");
            assertEquals(2, desk.turn());
        }
    }

    /** A dialog takes an Enter that comes hard on the last for the same key, held. */
    private static void choose(Tmux tmux) {
        Tmux.pause(800);
        tmux.run("send-keys", "Enter");
    }

    /** strace makes the game's own calls on one file fail, as they do on some network file systems. */
    @ParameterizedTest
    @CsvSource({"saves/.run.json.lock, fcntl, ENOLCK", "saves, fsync, EINVAL"})
    @EnabledOnOs(OS.LINUX)
    void aFileSystemWithoutLocksOrFolderSyncsStillSaves(String path, String call, String error) throws Exception {
        Desk desk = new Desk(home);
        Files.createDirectory(home.resolve("saves"));
        Path trace = home.resolve("trace");
        List<String> command =
                new ArrayList<>(List.of("strace", "-f", "-o", "" + trace, "-P", "" + home.resolve(path)));
        command.addAll(List.of("-e", "trace=" + call, "-e", "inject=" + call + ":error=" + error));
        command.addAll(desk.play("--plain"));
        Process game = desk.piped(command)
                .redirectInput(
                        Files.writeString(home.resolve("moves"), "east\nwest\n").toFile())
                .start();
        String said = new String(game.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, game.waitFor(), said);
        assertTrue(Files.readString(trace).contains(error));
        assertFalse(said.contains("Not saved"), said);
        assertEquals(List.of("run.json"), desk.files());
        assertEquals(2, desk.turn());
    }

    private static void limitFileSize(Tmux tmux, String bytes) {
        Tmux.execute("", "prlimit", "--pid", "" + tmux.pid(), "--fsize=" + bytes + ":");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aReadOnlyFolderIsReportedBeforeTheFirstMove() throws Exception {
        Desk desk = new Desk(home);
        Path saves = Files.createDirectory(home.resolve("saves"));
        Files.setPosixFilePermissions(saves, PosixFilePermissions.fromString("r-xr-xr-x"));
        List<String> command = new ArrayList<>(desk.play());
        if (Files.isWritable(saves)) {
            // Root ignores permissions until it gives up that right.
            command.addAll(0, List.of("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"));
        }
        try (Tmux tmux = desk.onScreen(command)) {
            tmux.waitFor("NOT SAVED: permission denied");
            tmux.type("l");
            assertTrue(tmux.waitFor("Turn 1").contains("NOT SAVED"));
            Files.setPosixFilePermissions(saves, PosixFilePermissions.fromString("rwxr-xr-x"));
            tmux.type("h");
            assertFalse(tmux.waitFor("Turn 2").contains("NOT SAVED"));
            assertEquals(2, desk.turn());
        }
    }
}
