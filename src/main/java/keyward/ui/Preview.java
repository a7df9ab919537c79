package keyward.ui;

import java.util.List;
import java.util.stream.Stream;
import keyward.rules.Event;
import keyward.rules.Step;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * What a command would do in a game, going only by what the player has seen.
 *
 * @param refusal why it cannot be played, or null if it can
 * @param step its effect on what is in view, or null if it is refused or takes no turn
 */
public record Preview(
        Game game,
        Command command,
        @Nullable Refusal refusal,
        @Nullable Step step) {
    /** The health that it would cost. */
    public int harm() {
        return step == null ? 0 : step.harm();
    }

    boolean fatal() {
        return step != null && step.state().dead();
    }

    /** Why the player is asked before it is played, as a sentence, or null. */
    public @Nullable String warning() {
        if (command instanceof Command.Choose choose
                && choose.replaced() == null
                && choose.givenUp(game.hero()) != null) {
            return "That gives up your oldest boon, " + choose.givenUp(game.hero()) + ".";
        }
        List<String> lost = step == null ? List.of() : Stranding.cutOff(game.view(), step.state());
        return lost.isEmpty() ? null : "That would leave no way to the " + String.join(" or the ", lost) + ".";
    }

    /** The reason that it is refused, or else its effect and any warning, in whole sentences. */
    public String text() {
        if (refusal != null) {
            return Reasons.refused(refusal, game, command);
        }
        String effect = command instanceof Command.Cast cast
                ? Forecast.spell(game, cast)
                : step == null ? "" : Forecast.effect(step);
        String warning = warning();
        if (effect.isEmpty()) {
            return warning == null ? "That is safe." : warning;
        }
        return English.capital(effect) + "." + (warning == null ? "" : " " + warning);
    }

    /** How many monsters in view it would hurt or slay. */
    public int struck() {
        return (int) certain()
                .filter(event -> event instanceof Event.Fell
                        || (event instanceof Event.Wound wound && wound.cause().player()))
                .map(event -> ((Event.OfMonster) event).tile())
                .distinct()
                .count();
    }

    public int slain() {
        return (int) certain().filter(Event.Slain.class::isInstance).count();
    }

    private Stream<Event> certain() {
        return step == null ? Stream.of() : Forecast.certain(step).stream();
    }
}
