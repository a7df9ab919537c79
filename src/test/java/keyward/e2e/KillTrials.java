package keyward.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.regex.Pattern;
import keyward.storage.disk.OpenedFile;
import keyward.storage.format.ReplayCheck;

/**
 * Kills the real jar at random moments, and checks that the save has the last turn that was shown. Trials alternate
 * between the full screen and plain mode, and each continues the run that the last one's kill left.
 */
public final class KillTrials {
    private static final Pattern TURN = Pattern.compile("(?:Turn|, turn) (\\d+)");
    private static final int KILLS_A_RUN = 20;

    private final Random random;
    private int kills;
    private int afterNewTurns;
    private long turns;

    KillTrials(long seed) {
        random = new Random(seed);
    }

    public static void main(String[] args) throws Exception {
        System.out.println(new KillTrials(System.nanoTime()).run(Path.of(args[0]), Integer.parseInt(args[1])));
    }

    /** Throws at the first turn lost. Only trials in which the signal found the game alive are counted. */
    String run(Path folder, int count) throws Exception {
        for (int trial = 0; kills < count; trial++) {
            Desk desk = new Desk(Files.createDirectories(folder.resolve("home" + trial / KILLS_A_RUN)));
            int before = Files.exists(desk.save()) ? desk.turn() : 0;
            int shown = Math.max(before, trial % 2 == 0 ? onScreen(desk) : inLines(desk));
            int saved = Files.exists(desk.save()) ? desk.turn() : 0;
            if (saved < shown) {
                throw new AssertionError("turn " + shown + " was shown, but " + desk.save() + " has turn " + saved);
            }
            if (saved > 0 && !ReplayCheck.of(OpenedFile.readRun(desk.save())).passed()) {
                throw new AssertionError(desk.save() + " does not verify");
            }
            afterNewTurns += shown > before ? 1 : 0;
            turns += shown - before;
        }
        return kills + " kills, " + afterNewTurns + " trials with new turns shown, " + turns
                + " turns shown, none lost";
    }

    long turnsShown() {
        return turns;
    }

    private int onScreen(Desk desk) throws IOException {
        try (Tmux tmux = desk.playOnScreen()) {
            ProcessHandle game = ProcessHandle.of(tmux.pid()).orElseThrow();
            tmux.type("lh".repeat(100));
            Tmux.pause(random.nextInt(150));
            if (!game.isAlive() || !game.destroyForcibly()) {
                throw new AssertionError("the game ended by itself:\n" + tmux.capture());
            }
            kills++;
            // tmux can miss a child's exit status for good, but never the end of its output.
            tmux.waitUntil(
                    "the pane to close", () -> tmux.format("#{pane_dead}").equals("1"));
            int shown = lastTurn(tmux.capture());
            if (shown < 0) {
                throw new AssertionError("no turn can be read from the screen:\n" + tmux.capture());
            }
            return shown;
        }
    }

    /** The input ends soon, so some kills land in the first write of the save, and some in the last. */
    private int inLines(Desk desk) throws IOException, InterruptedException {
        Path output = desk.home().resolve("output");
        Process game =
                desk.piped(desk.play("--plain")).redirectOutput(output.toFile()).start();
        try (OutputStream keys = game.getOutputStream()) {
            keys.write("east\nstatus\nwest\nstatus\n"
                    .repeat(1 + random.nextInt(60))
                    .getBytes(UTF_8));
        }
        while (Files.size(output) == 0 && game.isAlive()) {
            Tmux.pause(1);
        }
        Tmux.pause(random.nextInt(100));
        int status = game.destroyForcibly().waitFor();
        if (status != 0 && status != 137) {
            throw new AssertionError("the game failed: " + Files.readString(output));
        }
        kills += status == 137 ? 1 : 0;
        return lastTurn(Files.readString(output));
    }

    private static int lastTurn(String shown) {
        return TURN.matcher(shown)
                .results()
                .mapToInt(turn -> Integer.parseInt(turn.group(1)))
                .max()
                .orElse(-1);
    }
}
