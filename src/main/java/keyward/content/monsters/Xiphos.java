package keyward.content.monsters;

import keyward.grid.Grid;
import keyward.rules.Actor;
import keyward.rules.Kind;

/** A flying sword. It punishes standing still on its diagonals, and short words wherever they are cast. */
final class Xiphos extends Kind {
    private static final int REACH = 3;
    private static final int RESPECTED = 5;

    Xiphos() {
        super("xiphos", 'x', 2, 2);
    }

    @Override
    public String rule() {
        return "Flies; cuts " + REACH + " tiles diagonally, or anywhere if you cast a word under " + RESPECTED + ".";
    }

    @Override
    protected boolean strike(Actor self) {
        boolean scorned = !self.wordHeard().isEmpty() && self.wordHeard().length() < RESPECTED;
        return (scorned || threatens(self, self.tile())) && self.hitPlayer();
    }

    @Override
    protected void advance(Actor self) {
        if (self.spanToPlayer() > 1 && !threatens(self, self.tile())) {
            self.seek(tile -> threatens(self, tile));
        }
    }

    private static boolean threatens(Actor self, int tile) {
        Grid grid = self.grid();
        return grid.diagonal(tile, self.player())
                && grid.reach(tile, self.player()) <= REACH
                && grid.sees(tile, self.player());
    }

    @Override
    public boolean flies() {
        return true;
    }
}
