package keyward.content.monsters;

import java.util.Comparator;
import keyward.grid.Grid;
import keyward.grid.Shapes;
import keyward.grid.Sight;
import keyward.rules.Actor;
import keyward.rules.Cause;
import keyward.rules.Monster;
import keyward.rules.Mood;

/**
 * Five witches, of whom only the first that is left can be hurt by hand. The rest guard her with beams, and all gather
 * round the player when one breaks, where a word can run through them in any order. The flag marks a guarded witch.
 */
final class Coven extends BodyBoss {
    private static final int RANGE = 8;
    private static final int[][] CIRCLE = {{0, 0}, {2, -2}, {4, 0}, {3, 2}, {1, 2}};
    /** The middle of the circle is this far east of its first letter. */
    private static final int RADIUS = 2;

    private static final String GUARDS = "beams at the first letter left; once first, curses your tile.";

    Coven() {
        super("coven", 3, 1, CIRCLE, "curses your tile, while the others beam at her.", GUARDS, GUARDS, GUARDS, GUARDS);
    }

    @Override
    public String rule() {
        return "Hit its letters in spelling order, or use words. They close in on you.";
    }

    @Override
    int firstCount(int place) {
        return place == 0 ? 0 : place | FLAG;
    }

    @Override
    public boolean guarded(Monster self) {
        return (self.count() & FLAG) != 0;
    }

    @Override
    protected int wound(Monster self, Cause cause, int damage) {
        return guarded(self) && !(cause instanceof Cause.ByWord) ? 0 : super.wound(self, cause, damage);
    }

    @Override
    protected void advance(Actor self) {
        if (!self.seesPlayer() || self.spanToPlayer() > RANGE) {
            return;
        }
        self.aimAt(guarded(self.monster()) ? first(self).tile() : self.player());
    }

    private Actor first(Actor self) {
        return siblings(self).stream()
                .filter(other -> place(other) < place(self))
                .min(Comparator.comparingInt(this::place))
                .orElse(self);
    }

    @Override
    protected int[] marks(Grid grid, Monster self) {
        if (!guarded(self)) {
            return super.marks(grid, self);
        }
        int across = grid.x(self.aim()) - grid.x(self.tile());
        int down = grid.y(self.aim()) - grid.y(self.tile());
        int length = grid.reach(self.tile(), self.aim());
        // A tile is on the beam if it lies between the ends, and within half a tile of the line that joins them.
        return Shapes.around(
                grid,
                self.tile(),
                Math.min(Sight.RADIUS, Math.max(0, length - 1)),
                (dx, dy) -> dx * across + dy * down > 0 && 2 * Math.abs(dx * down - dy * across) <= length);
    }

    @Override
    protected void release(Actor self) {
        self.blast();
        self.rest(1);
    }

    @Override
    protected void mourn(Actor self, Monster dead, Cause cause) {
        if (dead.kind().equals(this)) {
            self.afterAttacks(() -> regroup(self));
        }
    }

    private void regroup(Actor self) {
        if (self.gone()) {
            return;
        }
        int place = place(self);
        self.setCount(place(first(self)) == place ? place : place | FLAG);
        if (self.mood() != Mood.STUNNED) {
            self.rouse();
        }
        Grid grid = self.grid();
        int x = grid.x(self.player()) + CIRCLE[place][0] - RADIUS;
        int y = grid.y(self.player()) + CIRCLE[place][1];
        if (grid.contains(x, y) && self.stepsToPlayer(grid.tile(x, y)) <= RANGE) {
            self.stepTo(grid.tile(x, y));
        }
    }
}
