package keyward.content.monsters;

import keyward.rules.Actor;
import keyward.rules.Kind;

/** Safe to hit from above or below, where it takes a turn to gather itself before it sidles off to line up again. */
final class Crab extends Kind {
    private static final int SHELL = 5;

    Crab() {
        super("crab", 'c', 3, 1);
    }

    @Override
    public String rule() {
        return "Ignores words under " + SHELL + "; pinches only sideways, and is slow to sidle.";
    }

    @Override
    protected boolean strike(Actor self) {
        return beside(self, self.tile()) && self.hitPlayer();
    }

    @Override
    protected void advance(Actor self) {
        boolean facing = self.spanToPlayer() == 1 && !beside(self, self.tile());
        if (!facing) {
            self.setCount(0);
            self.seek(tile -> beside(self, tile));
        } else if (self.count() == 0) {
            self.setCount(1);
        } else if (self.stepTo(self.tile() - 1) || self.stepTo(self.tile() + 1)) {
            self.setCount(0);
        }
    }

    private static boolean beside(Actor self, int tile) {
        return Math.abs(tile - self.player()) == 1;
    }

    @Override
    public int shortestWord() {
        return SHELL;
    }
}
