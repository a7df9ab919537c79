package keyward.tools;

import java.util.Collections;
import java.util.Comparator;
import keyward.content.boons.Boon;
import keyward.content.boons.Build;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Hero;

/**
 * How a bot answers an offer: health when it is hurt, and otherwise what it likes best, in place of what it likes less.
 *
 * @param casts whether it uses words; if not, it likes only actions
 * @param build the build that it aims for, or null for whichever it has begun
 * @param kept a boon that it never gives up, or null
 */
record BoonChoice(boolean casts, Build build, Boon kept) {
    Command choose(Game game) {
        Hero hero = game.hero();
        Boon wanted = Collections.max(game.offer(), Comparator.comparingInt(boon -> liking(game, boon)));
        if (!hero.mustSwapFor(wanted)) {
            return new Command.Choose(wanted);
        }
        Boon spare = Collections.min(hero.slots(), Comparator.comparingInt(boon -> liking(game, boon)));
        return liking(game, wanted) / 10 > liking(game, spare) / 10
                ? new Command.Choose(wanted, spare)
                : Command.Simple.PASS;
    }

    /** The tens are its taste, and the units a whim that differs from run to run. */
    private int liking(Game game, Boon boon) {
        int whim = game.dungeon().level(1).floor().stream(boon.id(), 0).below(10);
        if (boon.group() == Boon.Group.HEALTH) {
            return game.wounds() >= 2 ? 50 : game.hero().slots().size() >= Hero.SLOTS ? 40 : 0;
        }
        if (boon.equals(kept)) {
            return 90;
        }
        if (!casts) {
            return whim + (boon.group() == Boon.Group.ACTION ? 20 : 0);
        }
        boolean fits = build != null
                ? boon.build() == build
                : game.hero().slots().stream()
                        .anyMatch(held -> !held.equals(boon)
                                && held.build() == boon.build()
                                && !game.hero().role().boons().contains(held));
        return whim + 10 + (fits ? 10 : 0);
    }
}
