package keyward.tools;

import static keyward.tools.Markdown.decimal;
import static keyward.tools.Markdown.header;
import static keyward.tools.Markdown.percent;
import static keyward.tools.Markdown.row;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.content.boons.Build;
import keyward.content.heroes.HeroClass;
import keyward.content.heroes.Heroes;
import keyward.content.ranks.Ranks;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.generation.Shape;
import keyward.rules.Kind;
import keyward.rules.Maps;
import keyward.rules.Monster;
import keyward.run.Command;
import keyward.run.Dungeon;
import keyward.run.Game;

/** Measures the scholar under each rank, hero, build and boon, and how much two runs have in common. */
public final class Variety {
    private static final int MIDDLE_RANK = 5;

    private final int runs;
    private final Map<Integer, List<Dungeon>> dungeons = new HashMap<>();

    private Variety(int runs) {
        this.runs = runs;
    }

    /** Takes the number of runs, then any of: ranks, heroes, builds, boons, overlap. */
    public static void main(String[] args) {
        Variety variety = new Variety(Integer.parseInt(args[0]));
        for (String table : List.of(args).subList(1, args.length)) {
            switch (table) {
                case "ranks" -> variety.ranks();
                case "heroes" -> variety.heroes();
                case "builds" -> variety.builds();
                case "boons" -> variety.boons();
                case "overlap" -> variety.overlap();
                default -> throw new IllegalArgumentException("no such table: " + table);
            }
        }
    }

    private List<Dungeon> dungeons(int rank) {
        return dungeons.computeIfAbsent(
                rank,
                unused -> Balance.dungeons(new Generator(Shape.STANDARD, Difficulty.STANDARD.atRank(rank)), runs));
    }

    private List<Trial> play(int rank, Function<Dungeon, Game> start, BoonChoice boons) {
        return dungeons(rank).parallelStream()
                .map(dungeon -> Trial.of(
                        new Player(Player.Style.SCHOLAR, Balance.SPELLBOOK, boons), start.apply(dungeon), turn -> {}))
                .toList();
    }

    private List<Trial> play(int rank) {
        return play(rank, Game::start, new BoonChoice(true, null, null));
    }

    private static void results(String title) {
        header(title, List.of("Won", "Stalled", "Floors reached", "Words a floor", "Letters a word"));
    }

    private static void result(String title, List<Trial> all) {
        int floors = all.stream().mapToInt(trial -> trial.wounds().size()).sum();
        row(
                title,
                List.of(
                        percent(all, Trial::won),
                        percent(all, Trial::stalled),
                        decimal((double) floors / all.size()),
                        decimal((double) Balance.casts(all).size() / floors),
                        decimal(Balance.meanLength(all))),
                cell -> cell);
    }

    private void ranks() {
        results("Rank");
        for (int rank = 0; rank <= Ranks.ALL.size(); rank++) {
            result("" + rank, play(rank));
            dungeons.remove(rank);
        }
    }

    private void heroes() {
        results("Hero");
        for (HeroClass hero : Heroes.ALL) {
            result(hero.id(), play(0, dungeon -> Game.start(dungeon, hero), new BoonChoice(true, null, null)));
        }
    }

    private void builds() {
        results("Build");
        for (Build build : EnumSet.complementOf(EnumSet.of(Build.ANY))) {
            result(build.id(), play(MIDDLE_RANK, Game::start, new BoonChoice(true, build, null)));
        }
    }

    private void boons() {
        List<Trial> plain = play(MIDDLE_RANK);
        List<Trial> wins = plain.stream().filter(Trial::won).toList();
        System.out.println(
                "\nGiven nothing, the scholar wins " + percent(plain, Trial::won) + " at rank " + MIDDLE_RANK + ".");
        header("Boon", List.of("Won when given", "Floors reached", "In winning builds"));
        for (Boon boon : Boons.ALL) {
            if (boon.fillsSlot()) {
                List<Trial> given = play(
                        MIDDLE_RANK, dungeon -> given(Game.start(dungeon), boon), new BoonChoice(true, null, boon));
                row(
                        boon.id(),
                        List.of(
                                percent(given, Trial::won),
                                decimal(given.stream()
                                        .mapToInt(trial -> trial.wounds().size())
                                        .average()
                                        .orElseThrow()),
                                percent(wins, trial -> trial.end().hero().has(boon))),
                        cell -> cell);
            }
        }
    }

    /** Through an offer, so that whatever the boon does when it is taken is done. */
    private static Game given(Game game, Boon boon) {
        Game offered = new Game(game.dungeon(), 1, 0, game.visits(), game.hero(), List.of(boon), game.tally());
        return game.hero().has(boon)
                ? game
                : Maps.turn(offered, new Command.Choose(boon)).after();
    }

    /** For each run and the next, the share of the first one's kinds that the second also has. */
    private void overlap() {
        List<Set<Kind>> kinds = dungeons(0).parallelStream()
                .map(dungeon -> IntStream.rangeClosed(1, dungeon.floors())
                        .mapToObj(dungeon::level)
                        .flatMap(level -> level.floor().monsters().stream())
                        .map(Monster::kind)
                        .filter(kind -> !kind.boss())
                        .collect(Collectors.toSet()))
                .toList();
        double shared = IntStream.range(1, kinds.size())
                .mapToDouble(run -> Markdown.share(List.copyOf(kinds.get(run - 1)), kinds.get(run)::contains))
                .average()
                .orElseThrow();
        System.out.println("\nA run deals "
                + decimal(kinds.stream().mapToInt(Set::size).average().orElseThrow())
                + " kinds besides bosses, and shares " + decimal(shared) + "% of them with another.");
    }
}
