package keyward.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import keyward.generation.TrueWord;
import keyward.rules.Action;
import keyward.rules.Event;
import keyward.rules.Kind;
import keyward.rules.Step;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Spells;

/** Says what a boon or a word would do, from the rules' own preview of it. */
public final class Forecast {
    private Forecast() {}

    /** As in "slays 2 rats, deals 1 to an ogre, you would take 1". Empty if nobody would be hurt or healed. */
    public static String effect(Step step) {
        List<Kind> slain = new ArrayList<>();
        Map<Integer, List<Kind>> wounded = new TreeMap<>();
        List<Kind> stunned = new ArrayList<>();
        List<String> parts = new ArrayList<>();
        List<Event> events = step.events();
        // Where an aimed attack ends up may turn on ground that is out of view, so the telling stops at the first.
        for (int i = 0; i < events.size() && events.get(i).type() != Event.Type.RELEASED; i++) {
            Event event = events.get(i);
            boolean fatal = slays(events, i);
            if (event.type() == Event.Type.SLAIN && event.target() != null) {
                slain.add(event.target());
            } else if (event.type() == Event.Type.HIT && event.actor() == null && event.target() != null && !fatal) {
                wounded.computeIfAbsent(event.amount(), amount -> new ArrayList<>())
                        .add(event.target());
            } else if (event.type() == Event.Type.STUNNED && event.target() != null) {
                stunned.add(event.target());
            } else if (event.type() == Event.Type.HEALED) {
                parts.add("heals " + event.amount());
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

    /** Whether the event at an index is a wound that kills. */
    static boolean slays(List<Event> events, int index) {
        return index + 1 < events.size() && events.get(index + 1).type() == Event.Type.SLAIN;
    }

    /** What casting a word that has passed {@link Spellbook#check} would do. */
    public static String spell(Game game, String word) {
        TrueWord known = Spells.known(game, word);
        Step step = game.preview(new Command.Cast(word));
        List<String> parts = new ArrayList<>();
        parts.add(Spells.opens(game, word) == null ? "" : "opens the vault");
        parts.add(known == null || known.action() instanceof Action.Heal ? "" : known.effect());
        parts.add(step == null ? "" : effect(step));
        int healing = step == null ? 0 : Spells.poetHealing(game, word, step);
        parts.add(healing > 0 ? "heals " + healing : "");
        parts.removeIf(String::isEmpty);
        return String.join("; ", parts);
    }
}
