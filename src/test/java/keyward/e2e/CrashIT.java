package keyward.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import keyward.storage.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(TmuxCondition.class)
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CrashIT {
    @TempDir
    Path home;

    private Tmux threeTurnsIn() throws Exception {
        Tmux tmux = new Desk(home).playOnScreen();
        tmux.type("lhl");
        tmux.waitFor("Turn 3");
        return tmux;
    }

    private void assertOneWholeFileAtTurn(int turn) throws Exception {
        assertEquals(List.of("run.json"), new Desk(home).files());
        assertEquals(turn, new Desk(home).turn());
    }

    @Test
    void killsAtRandomMomentsLoseNoTurnThatWasShown() throws Exception {
        KillTrials trials = new KillTrials(1);
        String report = trials.run(home, 6);
        assertTrue(trials.turnsShown() > 0, report);
    }

    /** strace kills the game at its second write to the score table: the winning move is saved, and not yet scored. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aKillAtTheWinningMoveLosesNoScore() throws Exception {
        Desk desk = new Desk(home);
        Path scores = home.resolve("saves/.scores.jsonl");
        List<String> command = new ArrayList<>(List.of("strace", "-f", "-P", "" + scores, "-e", "trace=write"));
        command.addAll(List.of("-e", "inject=write:signal=KILL:when=2"));
        command.addAll(Desk.keyward("--plain", "--load", Files.writeString(home.resolve("calm.json"), Samples.CALM)));
        Process game = desk.piped(command)
                .redirectInput(Files.writeString(home.resolve("moves"), "south\nsouth\n")
                        .toFile())
                .start();
        String said = new String(game.getInputStream().readAllBytes(), UTF_8);
        assertEquals(137, game.waitFor(), said);
        assertFalse(Files.readString(scores).contains("won"));
        said = new String(
                desk.piped(Desk.keyward("scores")).start().getInputStream().readAllBytes(), UTF_8);
        assertTrue(said.contains(" won "), said);
    }

    @ParameterizedTest
    @ValueSource(strings = {"TERM", "HUP"})
    void aSignalSavesAndQuits(String signal) throws Exception {
        try (Tmux tmux = threeTurnsIn()) {
            Tmux.signal(signal, tmux.pid());
            tmux.waitForExit();
            assertOneWholeFileAtTurn(3);
        }
    }

    @Test
    void aSignalSavesInPlainModeToo() throws Exception {
        Desk desk = new Desk(home);
        Process game = desk.piped(desk.play("--plain")).start();
        game.getOutputStream().write("east\nstatus\n".getBytes(UTF_8));
        game.getOutputStream().flush();
        BufferedReader said = game.inputReader(UTF_8);
        assertTrue(said.lines().anyMatch(line -> line.contains("turn 1.")));
        Tmux.signal("TERM", game.pid());
        assertEquals(143, game.waitFor());
        assertOneWholeFileAtTurn(1);
    }

    @Test
    void aClosedTerminalSavesAndLeavesNoProcess() throws Exception {
        ProcessHandle game;
        try (Tmux tmux = threeTurnsIn()) {
            game = ProcessHandle.of(tmux.pid()).orElseThrow();
        }
        // An orphan that nobody reaps still counts as alive, but it has no command.
        while (game.isAlive() && game.info().command().isPresent()) {
            Tmux.pause(20);
        }
        assertOneWholeFileAtTurn(3);
    }

    @Test
    void aBareResumeFindsTheLastTurnAfterAKillAndATornWrite() throws Exception {
        try (Tmux tmux = threeTurnsIn()) {
            Tmux.signal("KILL", tmux.pid());
            tmux.waitForExit();
        }
        Files.writeString(home.resolve("saves/run.json.journal"), "{\"command\":\"we", APPEND);
        try (Tmux tmux = new Desk(home).onScreen(Desk.keyward())) {
            tmux.waitFor("Turn 3");
            tmux.type("hq");
            assertEquals(0, tmux.waitForExit());
            assertOneWholeFileAtTurn(4);
        }
    }
}
