package keyward.content.monsters;

import keyward.grid.Distances;
import keyward.grid.Grid;
import keyward.rules.Actor;
import keyward.rules.Kind;

/** Fights over the heads of the front rank. It cannot leap away from a player who has closed in. */
final class Knight extends Kind {
    private static final int[][] LEAPS = {{-1, -2}, {1, -2}, {-2, -1}, {2, -1}, {-2, 1}, {2, 1}, {-1, 2}, {1, 2}};

    Knight() {
        super("knight", 'k', 2, 1);
    }

    @Override
    public String rule() {
        return "Leaps and strikes a knight's move away; helpless once you touch it.";
    }

    @Override
    protected boolean strike(Actor self) {
        return threatens(self, self.tile()) && self.hitPlayer();
    }

    @Override
    protected void advance(Actor self) {
        Grid grid = self.grid();
        int here = self.tile();
        if (grid.touching(here, self.player()) || threatens(self, here)) {
            return;
        }
        int best = here;
        for (int[] leap : LEAPS) {
            int tile = here + grid.tile(leap[0], leap[1]);
            if (grid.contains(grid.x(here) + leap[0], grid.y(here) + leap[1])
                    && self.canEnter(tile)
                    && remoteness(self, tile) < remoteness(self, best)) {
                best = tile;
            }
        }
        if (!self.stepTo(best)) {
            self.chase();
        }
    }

    /** Zero on a tile that it can strike from. It never chooses to land where it would be helpless. */
    private static int remoteness(Actor self, int tile) {
        if (self.grid().touching(tile, self.player())) {
            return Distances.UNREACHED;
        }
        return threatens(self, tile) ? 0 : self.stepsToPlayer(tile);
    }

    private static boolean threatens(Actor self, int tile) {
        Grid grid = self.grid();
        return grid.span(tile, self.player()) == 3
                && grid.reach(tile, self.player()) == 2
                && grid.sees(tile, self.player());
    }
}
