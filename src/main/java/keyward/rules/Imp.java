package keyward.rules;

/** Flies straight at a player it can see. When it wakes, its shriek wakes its neighbours. */
final class Imp implements Behaviour {
    private static final int EARSHOT = 8;

    @Override
    public String rule() {
        return "Flies over any ground to bite; on spotting you it wakes all within " + EARSHOT + ".";
    }

    @Override
    public void notice(Actor self) {
        self.wake();
        self.shriek(EARSHOT);
    }

    @Override
    public void advance(Actor self) {
        boolean direct = self.seesPlayer() || !self.grid().walkable(self.tile());
        if (!direct || !self.flyAtPlayer()) {
            self.chase();
        }
    }

    @Override
    public boolean flies() {
        return true;
    }
}
