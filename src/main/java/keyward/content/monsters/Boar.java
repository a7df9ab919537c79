package keyward.content.monsters;

import java.util.Arrays;
import keyward.grid.Grid;
import keyward.grid.Move;
import keyward.grid.Shapes;
import keyward.grid.TileMap;
import keyward.rules.Actor;
import keyward.rules.AimingKind;
import keyward.rules.Monster;

/** Marks a line, then charges down it until it meets a body, a wall or a chasm. */
final class Boar extends AimingKind {
    private static final int SIGHTING = 4;
    private static final int CHARGE = 6;
    private static final int STUN = 3;

    Boar() {
        super("boar", 'b', 2, 2);
    }

    @Override
    public String rule() {
        return "Marks a line, then charges " + CHARGE + " tiles; walls stun it and chasms kill it.";
    }

    @Override
    protected void advance(Actor self) {
        if (self.linedUp(self.tile(), SIGHTING)) {
            self.aimAtPlayer();
        } else {
            self.chase();
        }
    }

    @Override
    protected int[] marks(Grid grid, Monster self) {
        int[] line = Shapes.line(grid, self.tile(), grid.heading(self.tile(), self.aim()), CHARGE);
        int length = 0;
        while (length < line.length && grid.walkable(line[length])) {
            length++;
        }
        return Arrays.copyOf(line, length);
    }

    @Override
    protected void release(Actor self) {
        Move heading = self.grid().heading(self.tile(), self.aim());
        self.showRelease(self.aim());
        self.rest(1);
        int obstacle = self.slide(heading, CHARGE);
        if (self.occupied(obstacle)) {
            self.hit(obstacle);
        } else if (obstacle != TileMap.NOWHERE) {
            self.stun(STUN);
        }
    }
}
