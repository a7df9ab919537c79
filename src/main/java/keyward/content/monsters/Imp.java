package keyward.content.monsters;

import keyward.rules.Actor;
import keyward.rules.Kind;

/** Flies straight at a player it can see. When it wakes, its shriek wakes its neighbours. */
final class Imp extends Kind {
    private static final int EARSHOT = 8;

    Imp() {
        super("imp", 'i', 1, 1);
    }

    @Override
    public String rule() {
        return "Flies over any ground to bite; on spotting you it wakes all within " + EARSHOT + ".";
    }

    @Override
    protected void notice(Actor self) {
        self.rouse();
        self.show("shriek");
        self.wakeOthers(EARSHOT);
    }

    @Override
    protected void advance(Actor self) {
        boolean direct = self.seesPlayer() || !self.grid().walkable(self.tile());
        if (!direct || !self.flyAtPlayer()) {
            self.chase();
        }
    }

    @Override
    public boolean flies() {
        return true;
    }

    @Override
    public String tell(String deed) {
        return "shrieks to wake the others!";
    }
}
