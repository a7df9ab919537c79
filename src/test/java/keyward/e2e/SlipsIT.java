package keyward.e2e;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** A held key and a double click, with their real timing, in a real terminal. */
@ExtendWith(TmuxCondition.class)
class SlipsIT {
    @TempDir
    Path home;

    private Tmux start(String dungeon) throws IOException {
        Tmux tmux = new Desk(home)
                .onScreen(Desk.keyward("--load", Files.writeString(home.resolve("dungeon.json"), dungeon)));
        tmux.waitFor("Turn 0");
        return tmux;
    }

    /** One tmux command sends it all, so that a busy machine cannot stretch the gaps by starting processes. */
    private static void hold(Tmux tmux, String key) {
        List<String> words = new ArrayList<>(List.of("send-keys", key, ";", "run-shell", "-d", "0.5"));
        for (int i = 0; i < 15; i++) {
            words.addAll(List.of(";", "send-keys", key, ";", "run-shell", "-d", "0.033"));
        }
        tmux.run(words.toArray(String[]::new));
        Tmux.pause(400);
    }

    @Test
    void aSecondHoldBesideARatTakesOneHit() throws IOException {
        try (Tmux tmux = start("""
                {"map": [".....", "....."], "player": {"x": 1, "y": 2}, "key": {"x": 5, "y": 1},
                 "door": {"x": 5, "y": 2}, "monsters": [{"x": 4, "y": 2}]}""")) {
            hold(tmux, ".");
            assertTrue(tmux.waitFor("That would hurt").contains("HP 5/5"));
            hold(tmux, ".");
            tmux.keys("y");
            assertTrue(tmux.waitFor("does nothing").contains("HP 4/5"), tmux.capture());
        }
    }

    @Test
    void aDoubleClickOnTheDoorLeavesTheOfferWaiting() throws IOException {
        String floor = """
                {"map": ["...", "...", "...", "...", "..."], "player": {"x": 2, "y": 1}, "key": {"x": 2, "y": 2},
                 "door": {"x": 2, "y": 4}}""";
        try (Tmux tmux = start("{\"floors\": [" + floor + ", " + floor + "]}")) {
            tmux.keys("j", "j");
            tmux.waitFor("Turn 2");
            String click = "\033[<0;" + tmux.format("#{e|+:#{cursor_x},1};#{e|+:#{cursor_y},2}") + "M";
            tmux.run("send-keys", "-l", click, ";", "run-shell", "-d", "0.12", ";", "send-keys", "-l", click);
            Tmux.pause(900);
            assertTrue(tmux.waitFor("Choose a boon").contains("Floor 1 cleared"));
            tmux.type(click);
            tmux.waitFor("Floor 2/2");
        }
    }
}
