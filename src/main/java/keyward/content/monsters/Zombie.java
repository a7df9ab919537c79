package keyward.content.monsters;

import keyward.rules.Actor;
import keyward.rules.Cause;
import keyward.rules.Kind;
import keyward.rules.Monster;
import keyward.rules.Mood;

/** Makes slaying by hand a mistake: whatever falls near it gets up again, unless a word used it up. */
final class Zombie extends Kind {
    private static final int RANGE = 3;

    Zombie() {
        super("zombie", 'z', 2, 2);
    }

    @Override
    public String rule() {
        return "Acts every other turn; any slain within " + RANGE + ", but not by a word, joins it.";
    }

    @Override
    protected boolean strike(Actor self) {
        boolean bit = super.strike(self);
        if (bit) {
            self.rest(1);
        }
        return bit;
    }

    @Override
    protected void advance(Actor self) {
        self.chase();
        self.rest(1);
    }

    @Override
    protected void mourn(Actor self, Monster dead, Cause cause) {
        if (!(cause instanceof Cause.ByWord)
                && !dead.kind().equals(this)
                && !dead.kind().boss()
                && self.mood() != Mood.ASLEEP
                && self.grid().reach(self.tile(), dead.tile()) <= RANGE
                && self.wasInView(self.tile())
                && self.wasInView(dead.tile())
                && self.summonAt(this, dead.tile())) {
            self.others(risen -> risen.tile() == dead.tile()).forEach(risen -> risen.rest(1));
        }
    }

    @Override
    public String entrance() {
        return "rises from the dead!";
    }
}
