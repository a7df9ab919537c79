package keyward.content.effects;

import keyward.rules.Actor;
import keyward.rules.Kind;
import keyward.rules.Monster;

/**
 * Something that a word leaves on a tile for a few turns. Terrain never changes, so the rules hold it as a monster that
 * cannot be hurt or moved, lends no letter and never attacks the player.
 */
abstract class Obstacle extends Kind {
    private static final int TURNS = 3;

    Obstacle(String id, char symbol) {
        super(id, symbol, 1, 0);
    }

    @Override
    public final boolean ownsLetter() {
        return false;
    }

    @Override
    public final boolean rooted() {
        return true;
    }

    @Override
    public final boolean inert() {
        return true;
    }

    @Override
    protected final boolean immune(Monster self) {
        return true;
    }

    /** It never counts as having attacked, so that it ages every turn. */
    @Override
    protected final boolean strike(Actor self) {
        act(self);
        return false;
    }

    /** What it does each turn while it is in view. */
    void act(Actor self) {}

    @Override
    protected final void advance(Actor self) {
        self.setCount(self.count() + 1);
        if (self.count() >= TURNS) {
            self.remove();
        }
    }
}
