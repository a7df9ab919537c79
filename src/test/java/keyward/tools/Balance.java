package keyward.tools;

import static keyward.tools.Markdown.decimal;
import static keyward.tools.Markdown.header;
import static keyward.tools.Markdown.percent;
import static keyward.tools.Markdown.row;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import keyward.content.regions.Region;
import keyward.content.regions.Regions;
import keyward.generation.Depth;
import keyward.generation.Generator;
import keyward.random.Seed;
import keyward.rules.Mood;
import keyward.run.CastOption;
import keyward.run.Command;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Spellbook;
import keyward.run.Turn;
import keyward.words.Dictionary;

/** Plays the runs of seeds 1 to N with each bot and prints the main tables of docs/balance.md. */
public final class Balance {
    static final Spellbook SPELLBOOK = new Spellbook(Dictionary.shipped());

    /** Tab's word is held against the best at one in so many of a bot's turns among monsters. */
    private static final int SAMPLED = 5;

    final Map<Player.Style, List<Trial>> trials = new EnumMap<>(Player.Style.class);
    final Map<Player.Style, List<Boolean>> tabIsBest = new EnumMap<>(Player.Style.class);

    Balance(Generator generator, int runs, List<Player.Style> styles) {
        List<Dungeon> dungeons = dungeons(generator, runs);
        for (Player.Style style : styles) {
            List<Boolean> verdicts = Collections.synchronizedList(new ArrayList<>());
            tabIsBest.put(style, verdicts);
            Consumer<Turn> watcher = turn -> compare(turn.before(), verdicts);
            trials.put(
                    style,
                    dungeons.parallelStream()
                            .map(dungeon -> Trial.of(new Player(style, SPELLBOOK), Game.start(dungeon), watcher))
                            .toList());
        }
    }

    static List<Dungeon> dungeons(Generator generator, int runs) {
        return LongStream.rangeClosed(1, runs)
                .mapToObj(seed -> Dungeon.generated(Seed.of(seed), generator))
                .toList();
    }

    /** Takes the number of runs, then a preset's name, then a rank. */
    public static void main(String[] args) {
        Generator preset = Presets.named(args.length > 1 ? args[1] : "standard");
        Generator generator = new Generator(
                preset.shape(), preset.difficulty().atRank(args.length > 2 ? Integer.parseInt(args[2]) : 0));
        new Balance(generator, args.length > 0 ? Integer.parseInt(args[0]) : 1000, List.of(Player.Style.values()))
                .print();
    }

    /** Tab's first word counts as the best if it slays and wounds as much, for no more harm, whatever it costs or scores. */
    private static void compare(Game game, List<Boolean> verdicts) {
        if (game.turn() % SAMPLED == 0
                && game.offer().isEmpty()
                && game.view().seen().monsters().stream()
                                .filter(monster -> monster.mood() != Mood.ASLEEP)
                                .count()
                        >= 2) {
            for (CastOption best : SPELLBOOK.best(game, 1)) {
                verdicts.add(SPELLBOOK.plainest(game).stream()
                        .limit(1)
                        .anyMatch(tab -> tab.slain() >= best.slain()
                                && tab.step().state().monsterHealth()
                                        <= best.step().state().monsterHealth()
                                && tab.step().harm() <= best.step().harm()));
            }
        }
    }

    static List<Trial> deaths(List<Trial> all) {
        return all.stream().filter(Trial::died).toList();
    }

    static int medianDeath(List<Trial> all) {
        int[] depths = deaths(all).stream()
                .mapToInt(trial -> trial.end().depth())
                .sorted()
                .toArray();
        return depths.length == 0 ? 0 : depths[depths.length / 2];
    }

    static List<Command.Cast> casts(List<Trial> all) {
        return all.stream().flatMap(trial -> trial.casts().stream()).toList();
    }

    static double meanLength(List<Trial> all) {
        return casts(all).stream()
                .mapToInt(cast -> cast.word().length())
                .average()
                .orElse(Double.NaN);
    }

    private static double ratio(List<Trial> all, ToIntFunction<Trial> above, ToIntFunction<Trial> below) {
        return (double) all.stream().mapToInt(above).sum()
                / all.stream().mapToInt(below).sum();
    }

    private void print() {
        List<String> names = trials.keySet().stream().map(style -> style.title).toList();
        List<List<Trial>> bots = List.copyOf(trials.values());
        header("Outcome", names);
        row("Won", bots, all -> percent(all, Trial::won));
        row("Stalled", bots, all -> percent(all, Trial::stalled));
        row("Median floor of death", bots, Balance::medianDeath);
        row(
                "Turns a floor",
                bots,
                all -> decimal(ratio(
                        all,
                        trial -> trial.end().turn(),
                        trial -> trial.wounds().size())));
        row(
                "Turns with no monster awake in view",
                bots,
                all -> decimal(100
                                * ratio(
                                        all,
                                        Trial::quietTurns,
                                        trial -> trial.end().turn())) + "%");
        row(
                "Words a floor",
                bots,
                all -> decimal(ratio(
                        all,
                        trial -> trial.casts().size(),
                        trial -> trial.wounds().size())));
        row("Letters a word", bots, all -> decimal(meanLength(all)));
        row(
                "Words that strike two or more",
                bots,
                all -> percent(casts(all), cast -> cast.thread().size() >= 2));
        row(
                "Positions where Tab's word is the best",
                List.copyOf(tabIsBest.values()),
                verdicts -> percent(verdicts, best -> best));
        header("Deaths on floor (health lost there)", names);
        for (int floor = 1; floor <= bots.get(0).get(0).end().dungeon().floors(); floor++) {
            int depth = floor;
            row(
                    "" + depth,
                    bots,
                    all -> deaths(all).stream()
                                    .filter(trial -> trial.end().depth() == depth)
                                    .count() + " ("
                            + decimal(all.stream()
                                    .filter(trial -> trial.wounds().size() >= depth)
                                    .mapToInt(trial -> trial.wounds().get(depth - 1))
                                    .average()
                                    .orElse(Double.NaN))
                            + ")");
        }
        List<List<Trial>> pooled = new ArrayList<>(bots);
        pooled.add(bots.stream().flatMap(List::stream).toList());
        header(
                "Deaths of those who enter",
                Stream.concat(names.stream(), Stream.of("All")).toList());
        for (Region region : Regions.ALL) {
            row(
                    region.id() + ", act " + region.act(),
                    pooled,
                    all -> percent(
                            all.stream()
                                    .filter(trial -> IntStream.rangeClosed(
                                                    1, trial.wounds().size())
                                            .anyMatch(depth -> in(trial, depth, region)))
                                    .toList(),
                            trial -> trial.died() && in(trial, trial.end().depth(), region)));
        }
        header("Share of deaths", names);
        bots.stream()
                .flatMap(all -> deaths(all).stream())
                .map(trial -> trial.end().tally().killer())
                .distinct()
                .sorted()
                .forEach(killer -> row(
                        killer,
                        bots,
                        all -> percent(
                                deaths(all),
                                trial -> trial.end().tally().killer().equals(killer))));
    }

    private static boolean in(Trial trial, int depth, Region region) {
        return Depth.region(trial.end().dungeon().seed(), depth).equals(region);
    }
}
