package keyward.content.monsters;

import keyward.rules.Actor;
import keyward.rules.Kind;

/** Does no harm, but robs the rack of a player who lets it come close. Its count is the turns that it has left to run. */
final class Fox extends Kind {
    private static final int FLIGHT = 4;

    Fox() {
        super("fox", 'f', 2, 0);
    }

    @Override
    public String rule() {
        return "Steals a vowel from beside you, runs for " + FLIGHT + " turns, then comes for more.";
    }

    @Override
    protected boolean strike(Actor self) {
        if (self.count() > 0 || self.spanToPlayer() != 1) {
            return false;
        }
        self.steal();
        self.setCount(FLIGHT);
        return true;
    }

    @Override
    protected void advance(Actor self) {
        if (self.count() > 0) {
            self.setCount(self.count() - 1);
            self.flee();
        } else {
            self.chase();
        }
    }
}
