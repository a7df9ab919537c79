package keyward.ui.plain;

import java.util.Locale;
import java.util.Map;
import keyward.rules.Monster;
import keyward.rules.Move;
import keyward.run.Boon;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Rack;
import keyward.run.Spells;
import keyward.solver.View;
import keyward.ui.Describer;
import keyward.ui.English;
import org.jspecify.annotations.Nullable;

/** A line as the player typed it, tidied into a verb and whatever follows. */
record Phrase(String verb, String object) {
    private static final Map<String, String> SYNONYMS = Map.ofEntries(
            Map.entry("n", "north"),
            Map.entry("e", "east"),
            Map.entry("s", "south"),
            Map.entry("w", "west"),
            Map.entry(".", "wait"),
            Map.entry("l", "look"),
            Map.entry("where", "look"),
            Map.entry("o", "explore"),
            Map.entry("g", "go"),
            Map.entry("travel", "go"),
            Map.entry("move", "attack"),
            Map.entry("hit", "attack"),
            Map.entry("q", "quit"),
            Map.entry("exit", "quit"),
            Map.entry("?", "help"),
            Map.entry("i", "pack"),
            Map.entry("rack", "pack"),
            Map.entry("health", "status"),
            Map.entry("repeat", "again"));

    /** A byte-order mark, which a script saved on Windows may start with, counts as a space. */
    static Phrase of(String line) {
        String[] words =
                line.replace('\ufeff', ' ').strip().toLowerCase(Locale.ROOT).split("\\s+", 2);
        return new Phrase(SYNONYMS.getOrDefault(words[0], words[0]), words.length > 1 ? words[1] : "");
    }

    /** The command that this phrase means in a game, or null. */
    @Nullable
    Command command(Game game) {
        String choice = verb.equals("choose") ? object : verb;
        for (int i = 0; i < game.offer().size(); i++) {
            if (choice.equals(String.valueOf(i + 1))
                    || choice.equals(game.offer().get(i).id())) {
                return new Command.Choose(game.offer().get(i));
            }
        }
        if (verb.equals("attack")) {
            return Command.parse(direction(game)) instanceof Command.Go go ? go : null;
        }
        return Command.parse((verb + " " + (Boon.named(verb) == null ? object : direction(game))).strip());
    }

    /** The object as a direction. A monster's name stands for the way to the nearest one that is near or in line. */
    private String direction(Game game) {
        View view = game.view();
        for (Monster monster : Describer.monsters(view)) {
            Move heading = view.plane().heading(view.player(), monster.tile());
            boolean inReach = !verb.equals("attack") || view.plane().span(view.player(), monster.tile()) == 1;
            if (object.replace("the ", "").equals(monster.kind().id()) && heading != Move.WAIT && inReach) {
                return English.name(heading);
            }
        }
        return SYNONYMS.getOrDefault(object, object);
    }

    /** What to say when this phrase means no command. */
    String correction(Game game) {
        Boon boon = Boon.named(verb);
        if (verb.equals("attack") || verb.equals("run") || (boon != null && boon.aimed())) {
            return "Add a direction, as in: " + verb + " east.";
        }
        boolean spellable = object.isEmpty()
                && verb.length() >= Spells.MIN_LENGTH
                && Rack.missing(game.hero().rack(), verb).isEmpty();
        return spellable ? "To cast that word, type: cast " + verb : "That is not a command. Type help for the list.";
    }
}
