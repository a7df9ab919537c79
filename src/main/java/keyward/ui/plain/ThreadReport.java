package keyward.ui.plain;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import keyward.rules.Monster;
import keyward.run.CastOption;
import keyward.run.Casting;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Spellbook;
import keyward.solver.View;
import keyward.spell.Link;
import keyward.spell.Targets;
import keyward.ui.Describer;
import keyward.ui.English;
import keyward.ui.Forecast;

/** Tells of threads in sentences: where each monster's letter can go, and the ways that a word can run. */
final class ThreadReport {
    private static final int LISTED = 5;

    private ThreadReport() {}

    /** As in "R from 2nd", or nothing for a monster that no thread can reach. */
    static String place(Targets targets, Monster monster) {
        return targets.monsters().contains(monster)
                ? Character.toUpperCase(monster.letter()) + " from " + English.ordinal(targets.earliest(monster))
                : "";
    }

    /** What there is to spell with. */
    static List<String> letters(Game game) {
        Targets targets = Spellbook.targets(game);
        String rack = game.hero().rack().isEmpty()
                ? "Your rack is empty."
                : "Rack: " + Describer.spelt(game.hero().rack()) + ".";
        List<String> places = targets.monsters().stream()
                .map(monster -> place(targets, monster))
                .toList();
        return places.isEmpty() ? List.of(rack) : List.of(rack, "Monsters lend " + English.list(places) + ".");
    }

    /** Who pays for each letter of a cast, and the word's other threads, by number. */
    static List<String> threads(Game game, Command.Cast cast) {
        List<String> lines = new ArrayList<>();
        String cost = Casting.cost(game, cast);
        if (!cast.thread().isEmpty()) {
            lines.add(English.capital(lenders(game, cast)) + "; your rack pays "
                    + (cost.isEmpty() ? "nothing" : Describer.spelt(cost)) + ".");
        }
        List<CastOption> options = Spellbook.threads(game, cast.word());
        for (int i = 0; i < Math.min(LISTED, options.size()); i++) {
            Command.Cast other = options.get(i).command();
            if (!other.equals(cast)) {
                lines.add("Or cast " + cast.word() + " " + (i + 1) + ": " + difference(game, cast, other) + "; it "
                        + Forecast.spell(game, other) + ".");
            }
        }
        if (options.size() > LISTED) {
            lines.add("It has " + options.size() + " threads in all.");
        }
        return lines;
    }

    /** A thread that only leaves out some of another's monsters is told by those, which is shorter to hear. */
    private static String difference(Game game, Command.Cast cast, Command.Cast other) {
        if (other.thread().size() < 2
                || other.thread().size() >= cast.thread().size()
                || !cast.thread().containsAll(other.thread())) {
            return lenders(game, other);
        }
        return "without "
                + English.list(cast.thread().stream()
                        .filter(link -> !other.thread().contains(link))
                        .map(link -> lender(game.view(), link))
                        .toList());
    }

    private static String lender(View view, Link link) {
        int tile = link.tile(view.plane());
        return "the " + Objects.requireNonNull(view.monsterAt(tile)).kind().id() + " "
                + English.bearing(view.plane(), view.player(), tile);
    }

    private static String lenders(Game game, Command.Cast cast) {
        List<String> lenders = cast.thread().stream()
                .map(link -> lender(game.view(), link) + " lends "
                        + Character.toUpperCase(cast.word().charAt(link.place() - 1)))
                .toList();
        return lenders.isEmpty() ? "no monster lends a letter" : English.list(lenders);
    }
}
