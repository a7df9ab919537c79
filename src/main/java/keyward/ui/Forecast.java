package keyward.ui;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import keyward.content.words.TrueWord;
import keyward.grid.TileMap;
import keyward.rules.Cause;
import keyward.rules.Event;
import keyward.rules.Kind;
import keyward.rules.Step;
import keyward.run.Casting;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Vaults;
import keyward.spell.Caster;
import keyward.spell.Link;
import keyward.spell.Spell;

/** Says what a boon or a word would do, from the rules' own preview of it. */
public final class Forecast {
    /** Stands for any word when only length matters: it repeats no letter, and no short start of it ends in S. */
    private static final String ANY_WORD = "clandropuightewbmfyvk";

    private Forecast() {}

    /** As in "slays 2 rats, deals 1 to an ogre, you would take 1". Empty if nobody would be hurt or healed. */
    public static String effect(Step step) {
        List<String> parts = outcomes(certain(step));
        if (step.harm() > 0) {
            parts.add(step.state().dead() ? "YOU WOULD DIE" : "you would take " + step.harm());
        }
        return String.join(", ", parts);
    }

    /** What some events do to monsters and give the player, as in "slays 2 rats" and "stuns an ogre". */
    static List<String> outcomes(List<Event> events) {
        List<Kind> slain = new ArrayList<>();
        Map<Integer, List<Kind>> wounded = new TreeMap<>();
        List<Kind> stunned = new ArrayList<>();
        List<String> parts = new ArrayList<>();
        // A monster that is struck twice is told of once.
        Map<Integer, Event.Hurt> hurts = new LinkedHashMap<>();
        for (Event event : events) {
            if (event instanceof Event.Slain death) {
                slain.add(death.kind());
                hurts.remove(death.tile());
            } else if (event instanceof Event.Hurt hurt && hurt.cause().player()) {
                hurts.merge(
                        hurt.tile(),
                        hurt,
                        (first, next) ->
                                new Event.Hurt(next.kind(), next.tile(), next.cause(), first.damage() + next.damage()));
            } else if (event instanceof Event.Unharmed spared
                    && spared.cause() instanceof Cause.ByWord
                    && spared.kind().boss()) {
                String refusal = "cannot wound the " + spared.kind().id()
                        + (spared.kind().parts() > 1 ? " with its own name" : " just now");
                parts.remove(refusal);
                parts.add(refusal);
            } else if (event instanceof Event.Stunned stun) {
                stunned.add(stun.kind());
            } else if (event instanceof Event.PlayerHealed healed) {
                parts.add("heals " + healed.health());
            }
        }
        hurts.values()
                .forEach(hurt -> wounded.computeIfAbsent(hurt.damage(), damage -> new ArrayList<>())
                        .add(hurt.kind()));
        if (!slain.isEmpty()) {
            parts.add("slays "
                    + English.list(Stream.concat(
                                    slain.stream().filter(Kind::boss).map(boss -> "the " + boss.id()),
                                    English.groups(slain.stream()
                                                    .filter(kind -> !kind.boss())
                                                    .toList())
                                            .stream())
                            .toList()));
        }
        if (wounded.size() == 1 && wounded.containsValue(stunned)) {
            parts.add("stuns " + English.crowd(stunned) + " with "
                    + wounded.keySet().iterator().next() + " damage");
            return parts;
        }
        wounded.forEach((amount, kinds) -> parts.add("deals " + amount + " to " + English.crowd(kinds)));
        if (!stunned.isEmpty()) {
            parts.add("stuns " + English.crowd(stunned));
        }
        return parts;
    }

    /** The events before the first aimed attack, whose end may turn on ground that is out of view. */
    static List<Event> certain(Step step) {
        return step.events().stream()
                .takeWhile(event -> !(event instanceof Event.Released))
                .toList();
    }

    /** What casting a word that has passed {@link Spellbook#check} would do. */
    public static String spell(Game game, Command.Cast cast) {
        String word = cast.word();
        TrueWord known = game.hero().trueWord(word);
        Step step = game.preview(cast);
        List<String> parts = new ArrayList<>();
        parts.add(Vaults.openedBy(game, word) == null ? "" : "opens the vault");
        parts.add(known == null || known.onlyHeals() ? "" : known.effect());
        parts.add(step == null ? "" : effect(step));
        int healing = step == null ? 0 : Casting.healing(game, cast, step);
        parts.add(healing > 0 ? "heals " + healing : "");
        if (known == null) {
            Spell spell = Casting.spell(game, cast);
            int room = game.hero().rackSize()
                    - game.hero().rack().length()
                    + spell.cost().length();
            int drawn = Math.min(room, spell.draws());
            parts.add(drawn > 0 ? "draws " + drawn : "");
            parts.add(spell.instant() ? "takes no turn" : "");
        }
        int points = Casting.points(game, cast);
        parts.add(points > 0 ? English.count(points, "point") : "");
        parts.removeIf(String::isEmpty);
        return String.join("; ", parts);
    }

    /** What one more letter would add to a word, as a sentence, or what the shortest word does. */
    public static String nextLetter(WordDraft draft) {
        Game game = draft.game();
        int length = Math.min(draft.laid(), ANY_WORD.length() - 1);
        Caster caster = Casting.caster(game);
        if (length >= caster.longestWord()) {
            return "Your words can be no longer than " + caster.longestWord() + " letters.";
        }
        if (length < caster.shortestWord()) {
            return caster.shortestWord() + " letters deal "
                    + ofLength(game, caster.shortestWord()).damage() + ". Longer words do more.";
        }
        Spell now = ofLength(game, length);
        Spell next = ofLength(game, length + 1);
        List<String> gains = new ArrayList<>();
        gains.add(next.damage() > now.damage() ? (next.damage() - now.damage()) + " damage" : "");
        gains.add(next.stun() > now.stun() ? "a stun" : "");
        gains.add(next.draws() > now.draws() ? "a new letter" : "");
        gains.add(next.instant() && !now.instant() ? "a free turn" : "");
        gains.removeIf(String::isEmpty);
        return "The " + English.ordinal(length + 1) + " letter adds "
                + (gains.isEmpty() ? "points" : English.list(gains)) + ".";
    }

    /** The spell of a word of some length that strikes one monster, with the player's boons. */
    private static Spell ofLength(Game game, int length) {
        TileMap map = game.floor().grid();
        int tile = game.state().player();
        return Casting.spell(
                game, new Command.Cast(ANY_WORD.substring(0, length), List.of(new Link(1, map.x(tile), map.y(tile)))));
    }
}
