package keyward.content.monsters;

import keyward.grid.Grid;
import keyward.grid.Shapes;
import keyward.rules.Actor;
import keyward.rules.AimingKind;
import keyward.rules.Kind;
import keyward.rules.Monster;

/** Q is never without U: she calls an urchin whenever she lacks one, which is also how a word can reach her. */
final class Queen extends AimingKind {
    private static final int RANGE = 6;
    private static final int CONSORTS = 3;
    private static final int COURT = 3;

    private final Kind consort;

    Queen(Kind consort) {
        super("queen", 'q', 3, 2);
        this.consort = consort;
    }

    @Override
    public String rule() {
        return "Calls an " + consort.id() + " to her side, and shoots down any of her eight lines.";
    }

    @Override
    protected void advance(Actor self) {
        if (!self.seesPlayer()) {
            self.chase();
        } else if (self.count() < CONSORTS && alone(self) && self.summon(consort)) {
            self.setCount(self.count() + 1);
        } else if (commands(self, self.tile())) {
            self.aimAtPlayer();
        } else {
            self.seek(tile -> commands(self, tile));
        }
    }

    private boolean alone(Actor self) {
        return self.others(
                        other -> other.kind().equals(consort) && self.grid().reach(self.tile(), other.tile()) <= COURT)
                .isEmpty();
    }

    private static boolean commands(Actor self, int tile) {
        Grid grid = self.grid();
        return self.linedUp(tile, RANGE) || (grid.diagonal(tile, self.player()) && grid.sees(tile, self.player()));
    }

    @Override
    protected int[] marks(Grid grid, Monster self) {
        int across = Integer.signum(grid.x(self.aim()) - grid.x(self.tile()));
        int down = Integer.signum(grid.y(self.aim()) - grid.y(self.tile()));
        return Shapes.around(grid, self.tile(), RANGE, (dx, dy) -> {
            int along = Math.max(Math.abs(dx), Math.abs(dy));
            return along > 0 && dx == along * across && dy == along * down;
        });
    }

    @Override
    protected void release(Actor self) {
        self.blast();
        self.rest(1);
    }

    @Override
    protected boolean sparesMonsters() {
        return true;
    }
}
