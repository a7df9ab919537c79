package keyward.content.boons;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import keyward.grid.Grid;
import keyward.grid.Shapes;
import keyward.rules.PlayerActions;
import keyward.spell.Strike;

/** Makes each word a move as well, wanted or not. */
final class Pounce extends Boon {
    Pounce() {
        super("pounce", Build.STEALTH, "If a word slays its last monster, you spring there, given a way on foot.");
    }

    @Override
    public void after(Strike strike) {
        if (reachable(strike.player(), strike.last().tile())) {
            strike.moveTo(strike.last().tile());
        }
    }

    /** Whether safe ground in view leads to a tile, so that the player can always walk back. */
    private static boolean reachable(PlayerActions player, int goal) {
        Grid grid = player.grid();
        List<Integer> reached = new ArrayList<>(List.of(player.tile()));
        Set<Integer> known = new HashSet<>(reached);
        for (int i = 0; i < reached.size() && !known.contains(goal); i++) {
            for (int tile : Shapes.rays(grid, reached.get(i), false, 1)) {
                if (grid.safe(tile) && grid.sees(player.tile(), tile) && known.add(tile)) {
                    reached.add(tile);
                }
            }
        }
        return known.contains(goal);
    }
}
