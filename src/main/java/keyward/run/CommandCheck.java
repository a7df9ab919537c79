package keyward.run;

import keyward.rules.Action;
import keyward.rules.PlayerActions;
import org.jspecify.annotations.Nullable;

/** Checks a command against what the player carries, and says which action it asks of the rules. */
final class CommandCheck {
    private CommandCheck() {}

    /** Why the run would refuse a command, or null. The rules may still find its action impossible. */
    static @Nullable Refusal refusal(Game game, Command command) {
        if (command == Command.Simple.RESTART) {
            return game.floor().puzzle() ? null : Refusal.NOT_A_PUZZLE;
        }
        if (game.status() != Status.PLAYING) {
            return Refusal.OVER;
        }
        if (command instanceof Command.Choose choose) {
            if (!game.offer().contains(choose.boon())) {
                return Refusal.NOT_OFFERED;
            }
            if (choose.replaced() == null) {
                return null;
            }
            if (!game.hero().slots().contains(choose.replaced())) {
                return Refusal.NO_SUCH_BOON;
            }
            return game.hero().mustSwapFor(choose.boon()) ? null : Refusal.NO_NEED_TO_SWAP;
        }
        if (command == Command.Simple.PASS) {
            return game.offer().isEmpty() ? Refusal.NOT_OFFERED : null;
        }
        if (!game.offer().isEmpty()) {
            return Refusal.MUST_CHOOSE;
        }
        if (command instanceof Command.Use use) {
            if (!game.hero().actions().contains(use.boon())) {
                return Refusal.NO_SUCH_BOON;
            }
            return game.hero().usesLeft(use.boon()) > 0 ? null : Refusal.NO_USES_LEFT;
        }
        if (command instanceof Command.Cast cast) {
            return Casting.refusal(game, cast);
        }
        if (command instanceof Command.Drop drop) {
            return game.hero().rack().indexOf(drop.letter()) >= 0 ? null : Refusal.NOT_IN_RACK;
        }
        if (command == Command.Simple.ASCEND) {
            if (game.state().player() != game.floor().start()) {
                return Refusal.NOT_ON_ARRIVAL_TILE;
            }
            return game.canAscend() ? null : Refusal.NO_FLOOR_ABOVE;
        }
        return command == Command.Simple.UNDO ? Refusal.NOT_PRACTICE : null;
    }

    /** Null for a command that takes no turn. */
    static @Nullable Action action(Game game, Command command) {
        if (command instanceof Command.Go go) {
            return Action.of(go.move());
        }
        if (command instanceof Command.Use use) {
            return use.boon().action(use.direction());
        }
        if (command instanceof Command.Cast cast) {
            return Casting.action(game, cast);
        }
        return command == Command.Simple.DESCEND ? PlayerActions.LEAVE : null;
    }

    /** The refusal for a command whose action the rules found impossible. */
    static Refusal impossible(Command command) {
        if (command instanceof Command.Go) {
            return Refusal.BLOCKED;
        }
        return command == Command.Simple.DESCEND ? Refusal.DOOR_SHUT : Refusal.NO_TARGET;
    }
}
