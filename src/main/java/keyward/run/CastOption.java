package keyward.run;

import java.util.Comparator;
import keyward.rules.Event;
import keyward.rules.Monster;
import keyward.rules.Mood;
import keyward.rules.Step;
import keyward.spell.Spell;
import org.jspecify.annotations.Nullable;

/**
 * A word and a thread that can be cast in a game, with what it would do to what is in view.
 *
 * @param worth how good it is beside the others of that game
 */
public record CastOption(Command.Cast command, Step step, int points, int worth) {
    static final Comparator<CastOption> BEST_FIRST = Comparator.comparingInt(option -> -option.worth);

    // Staying unhurt comes first, then vaults, kills and wounds, then the letters left, and last the points.
    static final int HARM = 1000;
    static final int VAULT = 500;
    static final int HEALING = 100;
    static final int STUN = 20;
    static final int LETTER = 8;

    /** The worth of a wound. */
    static int worth(Monster monster, int damage, boolean slain) {
        return (slain ? 100 : 0) + 25 * Math.min(monster.health(), damage) + (monster.mood() == Mood.ASLEEP ? 0 : 10);
    }

    /** The worth of a spell apart from its monsters, if it takes so many letters. */
    static int worth(Spell spell, int cost) {
        return LETTER * (spell.draws() - cost) + (spell.instant() ? 30 : 0) + spell.length();
    }

    /** Null if the game would refuse the command. No dictionary is asked. */
    public static @Nullable CastOption of(Game game, Command.Cast command) {
        Step step = game.preview(command);
        if (step == null) {
            return null;
        }
        int worth = HARM * Math.min(0, step.state().health() - game.health());
        worth += Vaults.openedBy(game, command.word()) == null ? 0 : VAULT;
        worth += HEALING * Casting.healing(game, command, step);
        for (Event event : step.events()) {
            if (event instanceof Event.Wound wound && wound.cause().player()) {
                Monster monster = game.state().monsterAt(wound.tile());
                worth += monster == null ? 0 : worth(monster, wound.damage(), wound instanceof Event.Slain);
            } else if (event instanceof Event.Stunned || event instanceof Event.PlayerHealed) {
                worth += STUN;
            }
        }
        worth += worth(Casting.spell(game, command), Casting.cost(game, command).length());
        return new CastOption(command, step, Casting.points(game, command), worth);
    }

    public String word() {
        return command.word();
    }

    /** How many monsters are on its thread. */
    public int struck() {
        return command.thread().size();
    }

    /** How many monsters the word itself slays. */
    public int slain() {
        return (int) step.events(Event.Slain.class).stream()
                .filter(slain -> slain.cause().player())
                .count();
    }
}
