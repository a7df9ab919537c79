package keyward.content.monsters;

import java.util.ArrayList;
import java.util.List;
import keyward.grid.Grid;
import keyward.grid.Move;
import keyward.grid.Shapes;
import keyward.rules.Actor;
import keyward.rules.Monster;
import org.jspecify.annotations.Nullable;

/** A snake. A lunge lays its flank beside the player, and a cut anywhere but at an end makes two snakes. */
final class Adder extends BodyBoss {
    private static final int LUNGE = 3;
    /** How far its body carries it past the tile that it lunged at. */
    private static final int OVERSHOOT = 2;

    private static final int REST = 2;
    private static final String FOLLOWS = "follows, and becomes a head if the letter before it breaks.";

    Adder() {
        super(
                "adder",
                3,
                1,
                new int[][] {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}},
                "the head. It marks a line, lunges past you, then rests.",
                FOLLOWS,
                FOLLOWS,
                FOLLOWS,
                "the rattle. It lashes all around it when you come near.");
    }

    @Override
    public String rule() {
        return "Its head lunges and its tail lashes; cut in two, both halves hunt you.";
    }

    @Override
    protected void advance(Actor self) {
        if (neighbour(self, -1) != null) {
            if (place(self) == parts() - 1 && self.grid().touching(self.tile(), self.player())) {
                self.setCount(place(self) | FLAG);
                self.aimAt(self.tile());
            }
        } else if (self.linedUp(self.tile(), LUNGE) && !ownBodyAhead(self)) {
            self.setCount(place(self));
            self.aimAtPlayer();
        } else {
            crawl(self, () -> hunt(self));
        }
    }

    private boolean ownBodyAhead(Actor self) {
        Actor neck = neighbour(self, 1);
        return neck != null && neck.tile() == self.grid().next(self.tile(), self.headingToPlayer());
    }

    /** With its own body in the way it turns aside, and so comes round. */
    private static void hunt(Actor self) {
        int from = self.tile();
        self.chase();
        for (Move move : Move.DIRECTIONS) {
            if (self.tile() == from) {
                self.stepTo(self.grid().next(from, move));
            }
        }
    }

    /** The count has its flag while it aims a lash, and not a lunge. */
    @Override
    protected int[] marks(Grid grid, Monster self) {
        return (self.count() & FLAG) != 0
                ? Shapes.ring(grid, self.tile())
                : Shapes.line(grid, self.tile(), grid.heading(self.tile(), self.aim()), LUNGE);
    }

    @Override
    protected void release(Actor self) {
        Grid grid = self.grid();
        Move heading = grid.heading(self.tile(), self.aim());
        int distance = grid.span(self.tile(), self.aim());
        self.blast();
        self.rest(REST);
        if ((self.count() & FLAG) == 0) {
            self.afterAttacks(() -> {
                for (int steps = distance + Math.min(OVERSHOOT, tail(self).size());
                        steps > 0 && !self.gone();
                        steps--) {
                    crawl(self, () -> self.stepTo(grid.next(self.tile(), heading)));
                }
            });
        }
    }

    /** Lets a head take a step, and draws its tail along behind. */
    private void crawl(Actor head, Runnable step) {
        List<Actor> tail = tail(head);
        int vacated = head.tile();
        step.run();
        if (head.tile() != vacated) {
            for (Actor part : tail) {
                int next = part.tile();
                part.land(vacated);
                vacated = next;
            }
        }
    }

    private List<Actor> tail(Actor head) {
        List<Actor> tail = new ArrayList<>();
        for (Actor part = neighbour(head, 1); part != null; part = neighbour(part, 1)) {
            tail.add(part);
        }
        return tail;
    }

    /** The letter joined on after this one, or with -1 before it. */
    private @Nullable Actor neighbour(Actor self, int offset) {
        return siblings(self).stream()
                .filter(part ->
                        place(part) == place(self) + offset && self.grid().span(part.tile(), self.tile()) == 1)
                .findFirst()
                .orElse(null);
    }
}
