package keyward.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import keyward.content.words.TrueWord;
import keyward.rules.Event;
import keyward.rules.Kind;
import keyward.rules.Step;
import keyward.run.Casting;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Vaults;

/** Says what a boon or a word would do, from the rules' own preview of it. */
public final class Forecast {
    private Forecast() {}

    /** As in "slays 2 rats, deals 1 to an ogre, you would take 1". Empty if nobody would be hurt or healed. */
    public static String effect(Step step) {
        List<Kind> slain = new ArrayList<>();
        Map<Integer, List<Kind>> wounded = new TreeMap<>();
        List<Kind> stunned = new ArrayList<>();
        List<String> parts = new ArrayList<>();
        for (Event event : certain(step)) {
            if (event instanceof Event.Slain death) {
                slain.add(death.kind());
            } else if (event instanceof Event.Hurt hurt && hurt.cause().player()) {
                wounded.computeIfAbsent(hurt.damage(), damage -> new ArrayList<>())
                        .add(hurt.kind());
            } else if (event instanceof Event.Stunned stun) {
                stunned.add(stun.kind());
            } else if (event instanceof Event.PlayerHealed healed) {
                parts.add("heals " + healed.health());
            }
        }
        if (!slain.isEmpty()) {
            parts.add("slays " + English.crowd(slain));
        }
        wounded.forEach((amount, kinds) -> parts.add("deals " + amount + " to " + English.crowd(kinds)));
        if (!stunned.isEmpty()) {
            parts.add("stuns " + English.crowd(stunned));
        }
        if (step.harm() > 0) {
            parts.add(step.state().dead() ? "YOU WOULD DIE" : "you would take " + step.harm());
        }
        return String.join(", ", parts);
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
        parts.removeIf(String::isEmpty);
        return String.join("; ", parts);
    }
}
