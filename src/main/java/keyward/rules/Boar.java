package keyward.rules;

import java.util.Arrays;

/** Marks a line, then charges down it until it meets a body, a wall or a chasm. */
final class Boar implements Telegraphed {
    private static final int SIGHTING = 4;
    private static final int CHARGE = 6;
    private static final int STUN = 3;

    @Override
    public String rule() {
        return "Marks a line, then charges " + CHARGE + " tiles; walls stun it and chasms kill it.";
    }

    @Override
    public void advance(Actor self) {
        if (self.linedUp(self.tile(), SIGHTING)) {
            self.aimAtPlayer();
        } else {
            self.chase();
        }
    }

    @Override
    public int[] marks(Grid grid, Monster self) {
        int[] line = Shapes.line(grid, self.tile(), grid.heading(self.tile(), self.aim()), CHARGE);
        int length = 0;
        while (length < line.length && grid.walkable(line[length])) {
            length++;
        }
        return Arrays.copyOf(line, length);
    }

    @Override
    public void release(Actor self) {
        Move heading = self.grid().heading(self.tile(), self.aim());
        self.announce(Event.Type.RELEASED, self.aim());
        self.rest(1);
        int obstacle = self.slide(heading, CHARGE);
        if (self.occupied(obstacle)) {
            self.hit(obstacle);
        } else if (obstacle != Plane.NOWHERE) {
            self.stun(STUN);
        }
    }
}
