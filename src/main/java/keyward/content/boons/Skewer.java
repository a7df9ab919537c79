package keyward.content.boons;

import keyward.grid.Grid;
import keyward.rules.Actor;
import keyward.spell.Strike;

/** Rewards lining monsters up, whatever their letters. */
final class Skewer extends Boon {
    Skewer() {
        super("skewer", Build.WEAVE, "A thread along a row, column or diagonal strikes all on that line.");
    }

    @Override
    public void after(Strike strike) {
        Grid grid = strike.player().grid();
        int origin = strike.player().tile();
        int stride = stride(grid, origin, strike.targets().get(0).tile());
        if (stride != 0
                && strike.targets().stream().allMatch(target -> stride(grid, origin, target.tile()) == stride)) {
            for (Actor monster : strike.bystanders()) {
                if (stride(grid, origin, monster.tile()) == stride) {
                    strike.hit(monster);
                }
            }
        }
    }

    /** One step from a tile straight toward another, or 0 if they share no row, column or diagonal. */
    private static int stride(Grid grid, int from, int to) {
        int dx = grid.x(to) - grid.x(from);
        int dy = grid.y(to) - grid.y(from);
        return dx == 0 || dy == 0 || Math.abs(dx) == Math.abs(dy)
                ? grid.tile(Integer.signum(dx), Integer.signum(dy))
                : 0;
    }
}
