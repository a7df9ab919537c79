package keyward.ui.plain;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.grid.Move;
import keyward.rules.Monster;
import keyward.run.CastOption;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Spellbook;
import keyward.solver.View;
import keyward.spell.Spell;
import keyward.ui.Describer;
import keyward.ui.English;
import keyward.ui.Offer;
import keyward.ui.Session;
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
            Map.entry("stats", "history"),
            Map.entry("repeat", "again"));

    static Phrase of(String line) {
        String[] words = split(line.toLowerCase(Locale.ROOT));
        return new Phrase(SYNONYMS.getOrDefault(words[0], words[0]), words[1]);
    }

    /** The first word and the rest. A byte-order mark, which a script saved on Windows may start with, is a space. */
    static String[] split(String line) {
        String text = line.replace('\ufeff', ' ').strip();
        int end = 0;
        while (end < text.length() && !Character.isWhitespace(text.charAt(end))) {
            end++;
        }
        return new String[] {text.substring(0, end), text.substring(end).strip()};
    }

    /** A line as the answer to a question, or null if it is none. Here {@code n} is no, and not north. */
    static @Nullable Boolean yesOrNo(String line) {
        Phrase phrase = of(line);
        return switch (phrase.verb.equals("choose")
                ? phrase.object
                : line.strip().toLowerCase(Locale.ROOT)) {
            case "1", "y", "yes" -> true;
            case "2", "n", "no" -> false;
            default -> null;
        };
    }

    /** The command that this phrase means in a game, or null. */
    @Nullable
    Command command(Session session) {
        Game game = session.game();
        Command choice = Offer.parse(game, verb.equals("choose") ? object : verb + " " + object);
        if (choice != null) {
            return choice;
        }
        if (verb.equals("cast")) {
            return cast(session);
        }
        if (verb.equals("attack")) {
            return Command.parse(direction(game)) instanceof Command.Go go ? go : null;
        }
        return Command.parse((verb + " " + (Boons.named(verb) == null ? object : direction(game))).strip());
    }

    /** A word alone takes its best thread. After it may come another thread's number, or a thread as recordings write it. */
    private @Nullable Command cast(Session session) {
        String[] parts = split(object);
        if (!parts[0].matches("[a-z]+")) {
            return null;
        }
        if (!parts[1].matches("[0-9]{1,4}")) {
            return parts[1].isEmpty()
                    ? session.spell(parts[0])
                    : Command.parse("cast " + object.replaceAll("\\s+", " "));
        }
        List<CastOption> options = session.draft(parts[0]).options();
        int number = Integer.parseInt(parts[1]);
        if (options.isEmpty()) {
            return session.spell(parts[0]);
        }
        return number >= 1 && number <= options.size() ? options.get(number - 1).command() : null;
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
        if (!game.offer().isEmpty() && object.contains("for")) {
            return "Name a boon on offer and one that you hold, as in: 1 for 2.";
        }
        Boon boon = Boons.named(verb);
        if (verb.equals("attack") || verb.equals("run") || (boon != null && boon.aimed())) {
            return "Add a direction, as in: " + verb + " east.";
        }
        if (verb.equals("cast") && object.matches("[a-z]+\\s+[0-9]+")) {
            return "That word has no such thread. To list them, type: try " + split(object)[0];
        }
        if (verb.equals("cast")) {
            return "Add one word of the letters a to z, as in: cast great.";
        }
        boolean spellable = object.isEmpty()
                && verb.length() >= Spell.MIN_LENGTH
                && verb.matches("[a-z]+")
                && !Spellbook.threads(game, verb).isEmpty();
        return spellable ? "To cast that word, type: cast " + verb : "That is not a command. Type help for the list.";
    }
}
