package keyward.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import keyward.content.monsters.Monsters;
import keyward.generation.Generator;
import keyward.generation.Level;
import keyward.random.Seed;
import keyward.rules.Kind;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Spellbook;
import keyward.run.Status;
import keyward.solver.Bot;
import keyward.words.Dictionary;

/** Plays the runs of seeds 1 to N with each bot and prints the tables of docs/balance.md. */
public final class Balance {
    static final List<String> PLAYERS = List.of("Beeline", "Dodger", "Planner", "Caster");

    /** How one player's run ended. */
    record Ending(Status status, int depth, String killer, int turns) {}

    /** One seed: an ending for each player, and a grade and a par for each floor. */
    record Trial(List<Ending> endings, List<Integer> grades, List<Integer> pars) {}

    private final List<Trial> trials;

    Balance(Generator generator, int runs) {
        Spellbook spellbook = new Spellbook(Dictionary.shipped());
        trials = LongStream.rangeClosed(1, runs)
                .parallel()
                .mapToObj(seed -> trial(Dungeon.generated(Seed.of(seed), generator), spellbook))
                .toList();
    }

    /** Takes the number of runs, then a preset's name. */
    public static void main(String[] args) {
        int runs = args.length > 0 ? Integer.parseInt(args[0]) : 1000;
        new Balance(Presets.named(args.length > 1 ? args[1] : "standard"), runs).print();
    }

    private static Trial trial(Dungeon dungeon, Spellbook spellbook) {
        List<Player> players = new ArrayList<>();
        for (Bot bot : Bot.values()) {
            players.add(new Player(bot, null));
        }
        players.add(new Player(Bot.PLANNER, spellbook));
        List<Ending> endings = new ArrayList<>();
        for (Player player : players) {
            Game end = player.play(Game.start(dungeon), turn -> {});
            endings.add(new Ending(end.status(), end.depth(), end.tally().killer(), end.turn()));
        }
        List<Level> levels = IntStream.rangeClosed(1, dungeon.floors())
                .mapToObj(depth -> dungeon.level(depth).graded())
                .toList();
        return new Trial(
                endings,
                levels.stream().map(Level::grade).toList(),
                levels.stream().map(level -> level.proof().par()).toList());
    }

    long count(int player, Predicate<Ending> wanted) {
        return trials.stream()
                .filter(trial -> wanted.test(trial.endings().get(player)))
                .count();
    }

    double percent(int player, Status status) {
        return 100.0 * count(player, ending -> ending.status() == status) / trials.size();
    }

    double meanGrade(int depth) {
        return trials.stream()
                .mapToInt(trial -> trial.grades().get(depth - 1))
                .average()
                .orElseThrow();
    }

    private void print() {
        header("Outcome");
        row("Won", player -> decimal(percent(player, Status.WON)) + "%");
        row("Died", player -> decimal(percent(player, Status.DEAD)) + "%");
        row("Stalled", player -> decimal(percent(player, Status.PLAYING)) + "%");
        row("Mean turns in a win", this::turnsInAWin);
        header("Deaths on floor", "Mean grade", "Mean par");
        for (int floor = 1; floor <= trials.get(0).pars().size(); floor++) {
            int depth = floor;
            int par = trials.stream()
                            .mapToInt(trial -> trial.pars().get(depth - 1))
                            .sum()
                    / trials.size();
            row(
                    "" + depth,
                    player -> "" + count(player, end -> end.status() == Status.DEAD && end.depth() == depth),
                    String.format(Locale.ROOT, "%.2f", meanGrade(depth)),
                    "" + par);
        }
        header("Share of deaths");
        for (Kind kind : Monsters.ALL) {
            row(kind.id(), player -> {
                long deaths = Math.max(1, count(player, ending -> ending.status() == Status.DEAD));
                return decimal(100.0 * count(player, ending -> ending.killer().equals(kind.id())) / deaths) + "%";
            });
        }
    }

    private String turnsInAWin(int player) {
        double mean = trials.stream()
                .map(trial -> trial.endings().get(player))
                .filter(ending -> ending.status() == Status.WON)
                .mapToInt(Ending::turns)
                .average()
                .orElse(0);
        return mean == 0 ? "-" : "" + Math.round(mean);
    }

    private static String decimal(double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }

    private static void header(String title, String... more) {
        System.out.println();
        row(title, PLAYERS::get, more);
        System.out.println("|---|" + "--:|".repeat(PLAYERS.size() + more.length));
    }

    private static void row(String title, IntFunction<String> cell, String... more) {
        List<String> cells = new ArrayList<>(List.of(title));
        IntStream.range(0, PLAYERS.size()).mapToObj(cell).forEach(cells::add);
        cells.addAll(List.of(more));
        System.out.println("| " + String.join(" | ", cells) + " |");
    }
}
