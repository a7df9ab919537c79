package keyward.ui;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import keyward.rules.Monster;
import keyward.run.CastOption;
import keyward.run.Casting;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Refusal;
import keyward.run.Spellbook;
import keyward.spell.Link;
import keyward.spell.Spell;
import keyward.spell.Targets;
import org.jspecify.annotations.Nullable;

/**
 * A word as far as it has been typed: the thread that it takes, who pays for each letter, and what is wrong with it.
 *
 * @param laid how many of its first letters can be had, from a monster or the rack
 * @param thread the monsters that lend to those letters
 * @param threads every thread that those letters could take
 * @param options the ways to cast it that have different results, best first; empty if it cannot be cast
 * @param choice which of the options is chosen
 * @param problem why it cannot be cast, or null if it can or may yet become a word that can
 */
public record WordDraft(
        Game game,
        String word,
        int laid,
        List<Link> thread,
        List<List<Link>> threads,
        List<CastOption> options,
        int choice,
        @Nullable Message problem) {

    public static WordDraft of(Game game, Spellbook spellbook, String word) {
        List<CastOption> options = word.length() < Spell.MIN_LENGTH ? List.of() : Spellbook.threads(game, word);
        Command.Cast cast = options.isEmpty()
                ? new Command.Cast(word, List.of())
                : options.get(0).command();
        Refusal refusal = spellbook.check(game, cast);
        int laid = word.length();
        List<List<Link>> threads = Spellbook.starts(game, word);
        while (threads.isEmpty()) {
            threads = Spellbook.starts(game, word.substring(0, --laid));
        }
        if (refusal == null) {
            return new WordDraft(game, word, word.length(), cast.thread(), threads, options, 0, null);
        }
        List<Link> longest = Collections.max(threads, Comparator.comparingInt(List::size));
        return new WordDraft(
                game, word, laid, longest, threads, List.of(), 0, problem(game, spellbook, cast, laid, refusal));
    }

    private static @Nullable Message problem(
            Game game, Spellbook spellbook, Command.Cast cast, int laid, Refusal refusal) {
        String word = cast.word();
        if (word.isEmpty()) {
            return null;
        }
        boolean open = spellbook.canComplete(game, word);
        boolean unfinished = refusal == Refusal.TOO_SHORT || refusal == Refusal.NOT_A_WORD;
        if (!open && laid < word.length() && game.hero().trueWord(word) == null) {
            return Message.bad(Reasons.deadEnd(game, word.substring(0, laid + 1)));
        }
        if (unfinished) {
            return open
                    ? null
                    : Message.bad(
                            refusal == Refusal.NOT_A_WORD
                                    ? "That is not in the dictionary, nor the start of a word that you could cast."
                                    : "No word that you could cast here starts like this.");
        }
        String reason = Reasons.refused(refusal, game, cast);
        return open ? Message.notable(reason) : Message.bad(reason);
    }

    /** The way that it would be cast, or null if it cannot be. */
    public @Nullable CastOption option() {
        return options.isEmpty() ? null : options.get(choice);
    }

    /** The same word along a later or an earlier thread. */
    public WordDraft cycled(int by) {
        if (options.isEmpty()) {
            return this;
        }
        int next = Math.floorMod(choice + by, options.size());
        return new WordDraft(game, word, laid, options.get(next).command().thread(), threads, options, next, problem);
    }

    /** Whether it is, or is on the way to, a true word, which takes no thread. */
    public boolean isTrueWord() {
        return game.hero().trueWord(word) != null || (laid < word.length() && problem == null);
    }

    /** The letters that the rack has paid so far. */
    public String paid() {
        return isTrueWord() && options.isEmpty()
                ? ""
                : Casting.cost(game, new Command.Cast(word.substring(0, laid), thread));
    }

    /** The place of the letter that a monster lends, or 0 if it is not on the thread. */
    public int place(Monster monster) {
        return place(monster, thread);
    }

    private int place(Monster monster, List<Link> links) {
        for (Link link : links) {
            if (link.tile(game.floor().grid()) == monster.tile()) {
                return link.place();
            }
        }
        return 0;
    }

    /** A monster that shows the last letter typed, if the rack had to pay for that letter all the same. */
    public @Nullable Monster passedOver(Targets targets) {
        if (word.isEmpty() || threads.stream().flatMap(List::stream).anyMatch(link -> link.place() == word.length())) {
            return null;
        }
        return targets.monsters().stream()
                .filter(monster -> monster.letter() == word.charAt(word.length() - 1) && place(monster) == 0)
                .findFirst()
                .orElse(null);
    }

    /** The earliest place still to be typed that a monster's letter can take, on any thread that has not struck it. */
    public int earliest(Targets targets, Monster monster) {
        int earliest = threads.stream()
                .filter(links -> place(monster, links) == 0)
                .mapToInt(links -> targets.earliest(monster, links))
                .min()
                .orElse(0);
        return Math.max(laid + 1, earliest);
    }
}
