package keyward.ui;

import java.util.ArrayList;
import java.util.List;
import keyward.generation.Notes;
import keyward.rules.Monster;
import keyward.run.Game;

/** What every interface says about a floor's title and hint, and about puzzles. */
public final class PuzzleText {
    private PuzzleText() {}

    /** The author's title and hint, for a player who arrives. */
    public static List<Message> notes(Game game) {
        Notes notes = game.level().notes();
        List<Message> messages = new ArrayList<>();
        if (!notes.title().isEmpty()) {
            messages.add(Message.notable(sentence(notes.title())));
        }
        if (!notes.hint().isEmpty()) {
            messages.add(new Message(sentence(notes.hint()), Message.Tone.HINT));
        }
        return messages;
    }

    /** The log runs messages together, so each needs an end. */
    private static String sentence(String text) {
        return Character.isLetterOrDigit(text.charAt(text.length() - 1)) ? text + "." : text;
    }

    /** A monster that a puzzle shows although the player's tile does not. */
    public static String outOfSight(Monster monster) {
        return Describer.monster(monster) + " Out of sight: it cannot attack, notice you or be in a word.";
    }
}
