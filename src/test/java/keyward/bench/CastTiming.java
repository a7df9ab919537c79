package keyward.bench;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import keyward.generation.Generator;
import keyward.random.Seed;
import keyward.rules.Maps;
import keyward.run.CastOption;
import keyward.run.Command;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.ui.FakeHost;
import keyward.ui.FakeRun;
import keyward.ui.Prospects;
import keyward.ui.screen.Screens;
import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Capabilities;
import keyward.ui.terminal.Display;
import keyward.ui.terminal.Input;
import keyward.ui.terminal.Painter;

/**
 * Times the frame after each key, from the key to its bytes, in every crowded position on the proofs of the first three
 * floors of some seeds. It opens the cast prompt, types the best word, cancels and waits a turn.
 */
public final class CastTiming implements Display {
    private static final int SEEDS = 40;

    private final Map<String, List<long[]>> samples;
    private final Canvas canvas = new Canvas(80, 24);
    private final Painter painter = new Painter(Capabilities.FULL);
    private final Deque<String[]> keys = new ArrayDeque<>();
    private String timed;
    private long pressed;

    private CastTiming(Map<String, List<long[]>> samples, String word) {
        this.samples = samples;
        keys.add(new String[] {"c", "open the prompt"});
        word.chars().forEach(letter -> keys.add(new String[] {Character.toString(letter), "type a letter"}));
        keys.add(new String[] {"esc", "cancel"});
        keys.add(new String[] {".", "wait a turn"});
    }

    public static void main(String[] args) {
        List<Game> positions = positions();
        Map<String, List<long[]>> samples = new TreeMap<>();
        // The first pass warms the JVM up.
        for (int pass = 0; pass < 2; pass++) {
            samples.clear();
            for (Game game : positions) {
                FakeHost host = new FakeHost();
                long start = System.nanoTime();
                List<CastOption> best = host.spellbook().best(game, 1);
                samples.computeIfAbsent("find the best word", name -> new ArrayList<>())
                        .add(new long[] {System.nanoTime() - start, 0});
                Screens.play(
                        new CastTiming(
                                samples, best.isEmpty() ? "" : best.get(0).word()),
                        Capabilities.FULL,
                        host,
                        new FakeRun(game));
            }
        }
        samples.forEach((name, all) -> System.out.printf(
                Locale.ROOT,
                "%-20s n=%d median %.2f ms, p99 %.2f ms, median %d bytes%n",
                name,
                all.size(),
                percentile(all, 0, 50) / 1e6,
                percentile(all, 0, 99) / 1e6,
                percentile(all, 1, 50)));
    }

    private static long percentile(List<long[]> all, int column, int percent) {
        return all.stream().mapToLong(sample -> sample[column]).sorted().toArray()[all.size() * percent / 100];
    }

    private static List<Game> positions() {
        List<Game> positions = new ArrayList<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            Game game = Game.start(Dungeon.generated(Seed.of(seed), Generator.STANDARD));
            for (int floor = 0; floor < 3; floor++) {
                for (char move : game.level().proof().route().toCharArray()) {
                    game = Maps.walk(game, String.valueOf(move));
                    if (Prospects.crowded(game)) {
                        positions.add(game);
                    }
                }
                game = Maps.turn(game, new Command.Choose(game.offer().get(0))).after();
            }
        }
        return positions;
    }

    @Override
    public Canvas canvas() {
        return canvas;
    }

    @Override
    public void show() {
        int bytes = painter.paint(canvas).getBytes(StandardCharsets.UTF_8).length;
        if (timed != null) {
            samples.computeIfAbsent(timed, name -> new ArrayList<>())
                    .add(new long[] {System.nanoTime() - pressed, bytes});
            timed = null;
        }
    }

    @Override
    public Input take() {
        if (keys.isEmpty()) {
            return new Input.Closed();
        }
        String[] key = keys.remove();
        timed = key[1];
        pressed = System.nanoTime();
        return new Input.Key(key[0], -keys.size() * 1_000_000_000L);
    }

    @Override
    public Input poll(long millis) {
        return null;
    }

    @Override
    public void wake() {}

    @Override
    public void close() {}
}
