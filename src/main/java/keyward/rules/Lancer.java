package keyward.rules;

/** Spears the player from exactly two tiles along a line, and whoever stands between. Helpless when adjacent. */
final class Lancer implements Behaviour {
    @Override
    public boolean strike(Actor self) {
        if (self.spanToPlayer() != 2 || !self.linedUp(self.tile(), 2)) {
            return false;
        }
        self.hit(self.grid().next(self.tile(), self.headingToPlayer()));
        return self.hitPlayer();
    }

    @Override
    public void advance(Actor self) {
        if (self.linedUp(self.tile(), 2)) {
            return;
        }
        self.chase();
    }
}
