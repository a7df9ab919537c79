package keyward.ui;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import keyward.content.heroes.Heroes;
import keyward.content.monsters.Monsters;
import keyward.content.regions.Region;
import keyward.generation.Difficulty;
import keyward.generation.Shape;
import keyward.random.Seed;
import keyward.rules.Rules;
import keyward.run.Command;
import keyward.run.Dungeon;
import keyward.run.Escape;
import keyward.run.Game;
import keyward.run.Hero;
import keyward.run.Mark;
import keyward.run.Mode;
import keyward.run.Run;
import keyward.run.Status;
import keyward.run.Tally;
import keyward.run.Turn;
import keyward.run.Visit;
import org.jspecify.annotations.Nullable;

/** The words for a run as a whole. */
public final class Summary {
    private static final int LAST_TURNS = 2;

    private Summary() {}

    /** How the run ended, in one sentence. */
    public static String fate(Game game) {
        String turns = English.count(game.turn(), "turn");
        if (game.status() == Status.WON) {
            return "You escaped " + English.count(game.dungeon().floors(), "floor") + " in " + turns + ".";
        }
        return "Slain by " + killer(game.tally().killer()) + " on floor " + game.depth() + " after " + turns + ".";
    }

    /** A monster with its article, or a terrain. */
    public static String killer(String name) {
        return Monsters.named(name) == null ? name : English.a(name);
    }

    /** How this differs from the standard game on a fresh seed, in a few words; empty if it does not. */
    public static String terms(Mode mode, Dungeon dungeon) {
        if (mode.has(Mark.PUZZLE)) {
            return Mark.PUZZLE.label();
        }
        List<String> terms = new ArrayList<>();
        if (dungeon.difficulty().rank() > 0) {
            terms.add("rank " + dungeon.difficulty().rank());
        }
        for (Mark mark : mode.marks()) {
            // A note is left out where there is a reason to give.
            if (mark.whyUnranked() != null || mode.ranks(dungeon)) {
                terms.add(mark.label());
            }
        }
        if (!dungeon.difficulty().standard()) {
            String name = dungeon.difficulty().name();
            terms.add(name.equals(Difficulty.STANDARD.name()) ? "altered" : name);
        }
        Shape shape = dungeon.shape();
        if (shape == null || !shape.standard()) {
            terms.add(shape == null ? "from a file" : "custom");
        }
        String daily = mode.daily() == null
                ? ""
                : terms.isEmpty() ? "daily" : mode.has(Mark.RETRY) && !mode.practice() ? "daily " : "daily, ";
        return daily + String.join(", ", terms);
    }

    /** Every reason that a run is not ranked; empty if it is. */
    public static String whyUnranked(Mode mode, Dungeon dungeon) {
        Shape shape = dungeon.shape();
        return Stream.concat(
                        mode.marks().stream().map(Mark::whyUnranked),
                        Stream.of(
                                dungeon.difficulty().standard() ? null : "its difficulty is not the standard one",
                                shape != null ? null : "its floors come from a dungeon file",
                                shape == null || shape.standard() ? null : "its floors have a custom shape"))
                .filter(Objects::nonNull)
                .collect(Collectors.joining("; "));
    }

    /** Whether a run is ranked, and why not, in one sentence. */
    public static String standing(Mode mode, Dungeon dungeon) {
        String terms = terms(mode, dungeon);
        return mode.ranks(dungeon)
                ? "Ranked" + (terms.isEmpty() ? "." : " (" + terms + ").")
                : "Unranked (" + terms + "): " + whyUnranked(mode, dungeon) + ".";
    }

    /** The seed that starts this dungeon again. A file's seed is left out, as it only says where the file came from. */
    public static @Nullable Seed seed(Dungeon dungeon) {
        return dungeon.shape() == null ? null : dungeon.seed();
    }

    /** The score and statistics of a finished run. */
    public static List<Message> statistics(Run run) {
        Game game = run.game();
        Tally tally = game.tally();
        int damage = 0;
        for (Visit visit : game.visits()) {
            damage += visit.damage();
        }
        String unranked =
                run.mode().ranks(game.dungeon()) ? "" : " (unranked: " + terms(run.mode(), game.dungeon()) + ")";
        String best = tally.bestWord().isEmpty() ? "" : " (best " + English.upper(tally.bestWord()) + ")";
        return List.of(
                Message.notable("Score " + tally.score() + unranked),
                Message.plain(tally.kills() + " slain, " + English.count(tally.words(), "word") + best + ", "
                        + English.count(tally.vaults(), "vault") + ", " + damage + " damage taken."));
    }

    /** The hero, boons and true words that the run ended with. */
    public static Message build(Game game) {
        Hero hero = game.hero();
        List<String> held = Stream.concat(
                        hero.distinctBoons().stream().map(boon -> English.capital(boon.id())),
                        hero.words().stream().map(word -> English.upper(word.word())))
                .toList();
        String who =
                hero.role().equals(Heroes.NONE) ? "You" : "The " + hero.role().id();
        return Message.plain(who + " carried " + (held.isEmpty() ? "no boon" : English.list(held)) + ".");
    }

    /** The regions passed through, with the turns and damage in each. */
    public static String journey(Game game) {
        Map<String, List<Visit>> regions = new LinkedHashMap<>();
        for (int depth = 1; depth <= game.visits().size(); depth++) {
            Region region = game.dungeon().level(depth).region();
            regions.computeIfAbsent(region == null ? "" : "the " + region.id() + ", ", key -> new ArrayList<>())
                    .add(game.visits().get(depth - 1));
        }
        List<String> legs = new ArrayList<>();
        regions.forEach((name, visits) -> legs.add(name + English.count(visits.size(), "floor") + " in "
                + English.count(
                        visits.stream().mapToInt(visit -> visit.state().turn()).sum(), "turn") + " with "
                + visits.stream().mapToInt(Visit::damage).sum() + " damage"));
        return "Your journey: " + String.join("; ", legs) + ".";
    }

    /** What the word of a turn did. */
    public static String bestWord(Turn turn) {
        List<String> outcomes = Forecast.outcomes(turn.events());
        return "Your best word was " + English.upper(((Command.Cast) turn.command()).word()) + " on floor "
                + turn.before().depth() + (outcomes.isEmpty() ? "" : ": it " + English.list(outcomes)) + ", for "
                + turn.wordPoints() + " points.";
    }

    /** The last few turns, one a line. */
    public static List<Message> lastTurns(Run run) {
        List<Turn> turns = run.recent();
        List<Message> lines = new ArrayList<>();
        for (Turn turn : turns.subList(Math.max(0, turns.size() - LAST_TURNS), turns.size())) {
            StringBuilder line = new StringBuilder(turn.after().turn()
                    + (turn.command() instanceof Command.Cast
                            ? ""
                            : " " + turn.command().text() + "."));
            Narrator.tell(turn).forEach(message -> line.append(' ').append(message.text()));
            lines.add(Message.quiet(line.toString()));
        }
        return lines;
    }

    /** When a lost run could last have been saved. */
    public static String escape(Game end, @Nullable Escape escape) {
        if (escape == null) {
            return "The solver finds no escape in your last turns on this floor.";
        }
        int ago = end.turn() - escape.from().turn();
        return "There was still a way out at turn " + escape.from().turn() + ", " + English.count(ago, "turn")
                + " before the end.";
    }

    /** A short result to paste to friends. Each floor is {@code *} if cleared unhurt, else its damage, or {@code X}. */
    public static List<String> share(OpenRun openRun) {
        Game game = openRun.run().game();
        Mode mode = openRun.run().mode();
        StringBuilder floors = new StringBuilder();
        for (int depth = 1; depth <= game.dungeon().floors(); depth++) {
            floors.append(depth > game.visits().size() ? '-' : mark(game, depth));
        }
        String terms = terms(mode, game.dungeon());
        String title = "Keyward" + (mode.daily() == null ? "" : " " + mode.daily())
                + (terms.isEmpty() ? "" : " (" + terms + ")");
        return List.of(
                title + " [" + floors + "] " + game.tally().score() + " points, rules " + Rules.VERSION,
                fate(game).replace("You escaped", "Escaped"),
                openRun.restartCommand());
    }

    private static char mark(Game game, int depth) {
        Visit visit = game.visits().get(depth - 1);
        if (game.status() == Status.DEAD && depth == game.depth()) {
            return 'X';
        }
        if (!visit.cleared()) {
            return '-';
        }
        return visit.damage() == 0 ? '*' : Character.forDigit(Math.min(9, visit.damage()), 10);
    }
}
