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

    /** Null if the game would refuse the command. No dictionary is asked. */
    public static @Nullable CastOption of(Game game, Command.Cast command) {
        Step step = game.preview(command);
        if (step == null) {
            return null;
        }
        // Staying unhurt comes first, then vaults, kills and wounds, then the letters left, and last the points.
        int worth = 1000 * Math.min(0, step.state().health() - game.health());
        worth += Vaults.openedBy(game, command.word()) == null ? 0 : 500;
        worth += 100 * Casting.healing(game, command, step);
        for (Event event : step.events()) {
            if (event instanceof Event.Wound wound && wound.cause().player()) {
                Monster monster = game.state().monsterAt(wound.tile());
                boolean awake = monster != null && monster.mood() != Mood.ASLEEP;
                int lost = monster == null ? 0 : Math.min(monster.health(), wound.damage());
                worth += (wound instanceof Event.Slain ? 100 : 0) + 25 * lost + (awake ? 10 : 0);
            } else if (event instanceof Event.Stunned || event instanceof Event.PlayerHealed) {
                worth += 20;
            }
        }
        Spell spell = Casting.spell(game, command);
        worth += 8 * (spell.draws() - Casting.cost(game, command).length()) + (spell.instant() ? 30 : 0);
        return new CastOption(
                command,
                step,
                Casting.points(game, command),
                worth + command.word().length());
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
