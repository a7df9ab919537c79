package keyward.content.monsters;

import java.util.List;
import keyward.grid.Grid;
import keyward.grid.Shapes;
import keyward.rules.Actor;
import keyward.rules.Cause;
import keyward.rules.Monster;
import keyward.rules.Mood;

/** Near the player it blasts twice and then must rest. Each letter has its own pair of blasts, and so its own dance. */
final class Warden extends HealthBoss {
    private static final int REACH = 4;
    private static final int PROVOKED = 3;
    /** Its count has this bit while it aims the second blast of a pair. */
    private static final int SECOND = 2;

    private static final Shapes.Pattern AXES = (dx, dy) -> dx == 0 || dy == 0;
    private static final Shapes.Pattern DIAGONALS = (dx, dy) -> Math.abs(dx) == Math.abs(dy);
    private static final List<List<Shapes.Pattern>> BLASTS = List.of(
            List.of(ring(1), ring(2)),
            List.of(AXES, DIAGONALS),
            List.of((dx, dy) -> dy % 2 == 0, (dx, dy) -> dy % 2 != 0),
            List.of(DIAGONALS, AXES),
            List.of((dx, dy) -> (dx + dy) % 2 != 0, (dx, dy) -> (dx + dy) % 2 == 0),
            List.of(ring(2), ring(1)));

    Warden() {
        super(
                "warden",
                2,
                "a wave. It blasts the ring next to it, then the ring beyond.",
                "axes. It blasts a +, then an X.",
                "rows. It blasts every other row, then those between.",
                "diagonals. It blasts an X, then a +.",
                "everywhere. It blasts every other tile, then those between.",
                "a noose. It blasts the ring 2 tiles out, then the ring within.");
    }

    private static Shapes.Pattern ring(int radius) {
        return (dx, dy) -> Math.max(Math.abs(dx), Math.abs(dy)) == radius;
    }

    @Override
    public String rule() {
        return "Blasts twice, then rests. Words need 5 letters, and fail while it aims.";
    }

    @Override
    protected void advance(Actor self) {
        if (self.spanToPlayer() <= PROVOKED && self.seesPlayer()) {
            recover(self);
        } else {
            self.chase();
        }
    }

    /** It aims at once, so that each word is answered before the next, even one that takes no turn. */
    @Override
    void recover(Actor self) {
        self.setCount(0);
        self.aimAt(self.tile());
    }

    @Override
    protected int wound(Monster self, Cause cause, int damage) {
        return cause instanceof Cause.ByWord && self.mood() == Mood.AIMING ? 0 : super.wound(self, cause, damage);
    }

    @Override
    protected int[] marks(Grid grid, Monster self) {
        Shapes.Pattern blast = BLASTS.get(place(self)).get((self.count() & SECOND) == 0 ? 0 : 1);
        return Shapes.around(grid, self.tile(), REACH, (dx, dy) -> (dx != 0 || dy != 0) && blast.covers(dx, dy));
    }

    @Override
    protected void release(Actor self) {
        self.blast();
        if ((self.count() & SECOND) == 0 && self.hunting()) {
            self.setCount(SECOND);
            self.aimAt(self.tile());
        } else {
            self.rest(1);
        }
    }

    @Override
    public boolean ownsLetter() {
        return true;
    }

    @Override
    public int shortestWord() {
        return 5;
    }
}
