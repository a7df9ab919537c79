package keyward.rules;

/** Steps every other turn. Beside the player it winds up, then smashes everything around it. */
final class Ogre implements Telegraphed {
    @Override
    public String rule() {
        return "Steps every other turn; beside you it winds up, then smashes all around.";
    }

    @Override
    public void advance(Actor self) {
        if (self.spanToPlayer() == 1) {
            self.aimAtPlayer();
        } else if (self.count() == 0) {
            self.setCount(1);
            self.chase();
        } else {
            self.setCount(0);
        }
    }

    @Override
    public int[] marks(Grid grid, Monster self) {
        return Shapes.ring(grid, self.tile());
    }

    @Override
    public void release(Actor self) {
        self.blast();
        self.rest(1);
    }
}
