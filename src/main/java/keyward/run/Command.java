package keyward.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import keyward.rules.Move;
import org.jspecify.annotations.Nullable;

/** One thing that the player does. Its text is what a recording stores and what plain mode reads. */
public sealed interface Command {
    String text();

    record Go(Move move) implements Command {
        @Override
        public String text() {
            return move.name().toLowerCase(Locale.ROOT);
        }
    }

    /** {@code direction} is {@code WAIT} for a boon that needs none. */
    record Use(Boon boon, Move direction) implements Command {
        @Override
        public String text() {
            return direction == Move.WAIT ? boon.id() : boon.id() + " " + new Go(direction).text();
        }
    }

    record Cast(String word) implements Command {
        @Override
        public String text() {
            return "cast " + word;
        }
    }

    record Choose(Boon boon) implements Command {
        @Override
        public String text() {
            return "choose " + boon.id();
        }
    }

    record Drop(char letter) implements Command {
        @Override
        public String text() {
            return "drop " + letter;
        }
    }

    enum Simple implements Command {
        ASCEND,
        DESCEND,
        UNDO;

        @Override
        public String text() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The command with exactly this text, or null. */
    static @Nullable Command parse(String text) {
        int space = text.indexOf(' ');
        String verb = space < 0 ? text : text.substring(0, space);
        String object = space < 0 ? "" : text.substring(space + 1);
        Boon boon = Boon.named(verb.equals("choose") ? object : verb);
        List<Command> candidates = new ArrayList<>(List.of(Simple.values()));
        for (Move move : Move.ALL) {
            candidates.add(new Go(move));
            if (boon != null && boon.uses() > 0 && boon.aimed() == (move != Move.WAIT)) {
                candidates.add(new Use(boon, move));
            }
        }
        if (boon != null) {
            candidates.add(new Choose(boon));
        }
        if (!object.isEmpty() && object.chars().allMatch(c -> c >= 'a' && c <= 'z')) {
            candidates.add(new Cast(object));
            candidates.add(new Drop(object.charAt(0)));
        }
        for (Command candidate : candidates) {
            if (candidate.text().equals(text)) {
                return candidate;
            }
        }
        return null;
    }
}
