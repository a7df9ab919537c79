package keyward.tools;

import keyward.content.boons.Boon;
import keyward.run.Command;
import keyward.run.Game;

/** How a bot answers an offer of boons. */
final class BoonChoice {
    private BoonChoice() {}

    /** Health when it is hurt, and otherwise a gift if it casts words or an action if it does not. It never swaps. */
    static Command of(Game game, boolean casts) {
        Boon.Group liked = game.wounds() >= 2 ? Boon.Group.HEALTH : casts ? Boon.Group.GIFT : Boon.Group.ACTION;
        Boon wanted = game.offer().stream()
                .filter(boon -> boon.group() == liked)
                .findFirst()
                .orElse(game.offer().get(0));
        return game.hero().mustSwapFor(wanted) ? Command.Simple.PASS : new Command.Choose(wanted);
    }
}
