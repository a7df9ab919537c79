package keyward.content.monsters;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import keyward.grid.Grid;
import keyward.rules.Actor;
import keyward.rules.Cause;
import keyward.rules.Monster;
import keyward.rules.Mood;

/**
 * A boss with a monster for each letter. The low bits of each one's count are its place in the word. Its own name does
 * not wound it, since a word that the body spells unaided would end the fight for nothing.
 */
abstract class BodyBoss extends Boss {
    /** The lowest bit of the count that a boss may use for itself. */
    static final int FLAG = 8;

    private final int[][] shape;

    /** @param shape each letter's offset from the first, across and down. It is turned on its side where it must be. */
    BodyBoss(String word, int health, int damage, int[][] shape, String... deeds) {
        super(word, health, damage, deeds);
        this.shape = shape;
    }

    @Override
    public int parts() {
        return shape.length;
    }

    @Override
    public int place(Monster self) {
        return Math.min(self.count() & (FLAG - 1), parts() - 1);
    }

    @Override
    public List<Monster> dealtAt(Grid grid, int tile, IntPredicate free) {
        List<Monster> body = laid(grid, tile, false);
        if (body.isEmpty()) {
            body = laid(grid, tile, true);
        }
        return body.stream().allMatch(part -> part.tile() == tile || free.test(part.tile())) ? body : List.of();
    }

    private List<Monster> laid(Grid grid, int first, boolean turned) {
        List<Monster> body = new ArrayList<>();
        for (int[] offset : shape) {
            int x = grid.x(first) + offset[turned ? 1 : 0];
            int y = grid.y(first) + offset[turned ? 0 : 1];
            if (!grid.contains(x, y) || !grid.safe(grid.tile(x, y))) {
                return List.of();
            }
            body.add(Monster.dealt(this, grid.tile(x, y)).withCount(firstCount(body.size())));
        }
        return body;
    }

    int firstCount(int place) {
        return place;
    }

    final int place(Actor part) {
        return place(part.monster());
    }

    /** Its other letters, seen or not. */
    final List<Actor> siblings(Actor self) {
        return self.others(other -> other.kind().equals(this));
    }

    @Override
    protected void notice(Actor self) {
        self.wake();
        siblings(self).stream().filter(part -> part.mood() == Mood.ASLEEP).forEach(Actor::rouse);
    }

    @Override
    protected int wound(Monster self, Cause cause, int damage) {
        return cause instanceof Cause.ByWord spoken && spoken.word().contains(id())
                ? 0
                : super.wound(self, cause, damage);
    }

    @Override
    protected boolean sparesMonsters() {
        return true;
    }
}
