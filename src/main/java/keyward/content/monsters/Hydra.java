package keyward.content.monsters;

import java.util.List;
import keyward.grid.Grid;
import keyward.grid.Shapes;
import keyward.rules.Actor;
import keyward.rules.Monster;
import keyward.rules.Mood;

/** Rooted heads that take turns. Some force a step, one forbids it and one heals, so the order of slaying matters. */
final class Hydra extends BodyBoss {
    private static final int RANGE = 7;
    private static final int BREADTH = 2;
    /** What each head marks around the player. The last head has no attack. */
    private static final List<Shapes.Pattern> BITES = List.of(
            (dx, dy) -> dy == 0,
            (dx, dy) -> dx == 0,
            (dx, dy) -> Math.abs(dx) == Math.abs(dy),
            (dx, dy) -> Math.max(Math.abs(dx), Math.abs(dy)) == 1);

    Hydra() {
        super(
                "hydra",
                3,
                2,
                new int[][] {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}},
                "sweeps your row, so step north or south.",
                "sweeps your column, so step east or west.",
                "crosses the diagonals on your tile, so take any step.",
                "rings you round, so stand still and strike.",
                "aids the other heads, healing each by 1.");
    }

    @Override
    public String rule() {
        return "Its heads take turns, each in its own way, and faster as they break.";
    }

    @Override
    protected void advance(Actor self) {
        List<Actor> heads = siblings(self);
        if (place(self) >= BITES.size()) {
            if (heads.stream().anyMatch(head -> head.health() < health())) {
                heads.forEach(head -> head.heal(1));
                self.show("heal");
                self.rest(heads.size() + 1);
            }
        } else if (self.spanToPlayer() <= RANGE
                && self.seesPlayer()
                && heads.stream().noneMatch(head -> head.mood() == Mood.AIMING)) {
            self.aimAtPlayer();
        }
    }

    @Override
    protected int[] marks(Grid grid, Monster self) {
        return Shapes.around(grid, self.aim(), BREADTH, BITES.get(place(self) % BITES.size()));
    }

    @Override
    protected void release(Actor self) {
        self.blast();
        self.afterAttacks(() -> self.rest(siblings(self).size() + 1));
    }

    @Override
    public String tell(String deed) {
        return "heals its heads.";
    }
}
