package keyward.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(TmuxCondition.class)
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ShareIT {
    @TempDir
    Path home;

    @Test
    void othersFollowAGameFromItsFileAndThroughAPipe() throws Exception {
        Desk desk = new Desk(home);
        Path live = home.resolve("live.jsonl");
        String tail = "tail -n +1 -f " + Tmux.quote(List.of(live.toString())) + " | "
                + Tmux.quote(Desk.keyward("replay", "-", "--follow"));
        try (Tmux player = desk.playOnScreen("--record", live)) {
            player.type("l");
            player.waitFor("Turn 1");
            Process reader =
                    desk.piped(Desk.keyward("replay", live, "--follow")).start();
            try (Tmux watcher = desk.onScreen(List.of("sh", "-c", tail + "; read -r line"))) {
                BufferedReader told = reader.inputReader(UTF_8);
                assertTrue(told.lines().anyMatch(line -> line.startsWith("Turn 1: east.")));
                watcher.waitFor("1/1 live");
                player.type("h");
                assertTrue(told.readLine().startsWith("Turn 2: west."));
                assertTrue(watcher.waitFor("2/2 live").contains("in step"));
                player.type("q");
                assertEquals("Verified: 2 turns, no divergence.", told.readLine());
                assertEquals(0, reader.waitFor());
                watcher.waitFor("has ended");
                watcher.type("q");
                watcher.waitFor("Verified: 2 turns");
            } finally {
                reader.destroyForcibly();
            }
        }
    }

    @Test
    void aSaveIsWatchedOnTheFullScreen() throws Exception {
        Desk desk = new Desk(home);
        try (Tmux player = desk.playOnScreen()) {
            player.type("lhq");
            player.waitForExit();
        }
        try (Tmux watcher = desk.onScreen(Desk.keyward("replay", "run"))) {
            watcher.waitFor("2/2 the end");
            watcher.keys("Left");
            assertTrue(watcher.waitFor("1/2 paused").contains("Turn 1"));
            watcher.type("q");
            assertEquals(0, watcher.waitForExit());
        }
    }
}
