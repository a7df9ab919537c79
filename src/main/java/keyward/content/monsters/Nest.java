package keyward.content.monsters;

import keyward.rules.Actor;
import keyward.rules.AimingKind;
import keyward.rules.Kind;

/** Never moves. It hatches a small brood of rats, one at a time. */
final class Nest extends AimingKind {
    private static final int BROOD = 4;
    private static final int INTERVAL = 5;

    private final Kind brood;

    Nest(Kind brood) {
        super("nest", 'n', 3, 0);
        this.brood = brood;
    }

    @Override
    public String rule() {
        return "Never moves; once awake, hatches a " + brood.id() + " every " + INTERVAL + " turns, " + BROOD
                + " in all.";
    }

    @Override
    protected void advance(Actor self) {
        if (self.count() < BROOD && self.summon(brood)) {
            self.setCount(self.count() + 1);
            self.rest(INTERVAL - 1);
        }
    }

    @Override
    public boolean rooted() {
        return true;
    }
}
