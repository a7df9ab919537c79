package keyward.content.monsters;

import keyward.grid.Grid;
import keyward.grid.Shapes;
import keyward.rules.Actor;
import keyward.rules.Kind;
import keyward.rules.Monster;
import keyward.rules.Mood;

/** Chases and stings. Once slain it swells for a turn, then bursts on everything around it. */
final class Urchin extends Kind {
    Urchin() {
        super("urchin", 'u', 1, 1);
    }

    @Override
    public String rule() {
        return "Chases and stings; a turn after it dies, it bursts on all around it.";
    }

    @Override
    protected void fall(Actor self) {
        self.mark(self.tile());
        self.show("swell");
    }

    @Override
    protected boolean immune(Monster self) {
        return self.mood() == Mood.AIMING;
    }

    @Override
    protected int[] marks(Grid grid, Monster self) {
        return Shapes.ring(grid, self.tile());
    }

    @Override
    protected void release(Actor self) {
        self.blast();
        self.remove();
    }

    @Override
    protected void loseAim(Actor self) {
        self.remove();
    }

    @Override
    public String tell(String deed) {
        return "swells to burst!";
    }
}
