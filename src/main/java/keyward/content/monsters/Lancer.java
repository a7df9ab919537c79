package keyward.content.monsters;

import keyward.rules.Actor;
import keyward.rules.Kind;

/** Its spear also runs through whoever stands between. It can be struck only once it has nowhere to back into. */
final class Lancer extends Kind {
    private static final int REACH = 2;

    Lancer() {
        super("lancer", 'l', 1, 1);
    }

    @Override
    public String rule() {
        return "Spears you from exactly " + REACH + " tiles in a line; backs off if you close in.";
    }

    @Override
    protected boolean strike(Actor self) {
        if (self.spanToPlayer() != REACH || !self.linedUp(self.tile(), REACH)) {
            return false;
        }
        self.hit(self.grid().next(self.tile(), self.headingToPlayer()));
        return self.hitPlayer();
    }

    @Override
    protected void advance(Actor self) {
        if (self.spanToPlayer() == 1) {
            self.stepTo(self.grid().next(self.tile(), self.headingToPlayer().reversed()));
        } else if (!self.linedUp(self.tile(), REACH)) {
            self.chase();
        }
    }
}
