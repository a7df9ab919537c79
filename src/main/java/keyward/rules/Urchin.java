package keyward.rules;

/** Chases and stings. Once slain it swells for a turn, then bursts on everything around it. */
final class Urchin implements Behaviour {
    @Override
    public String rule() {
        return "Chases and stings; a turn after it dies, it bursts on all around it.";
    }

    @Override
    public void fall(Actor self) {
        self.aimAt(self.tile());
    }

    @Override
    public boolean immune(Mood mood) {
        return mood == Mood.AIMING;
    }

    @Override
    public int[] marks(Grid grid, Monster self) {
        return Shapes.ring(grid, self.tile());
    }

    @Override
    public void release(Actor self) {
        self.blast();
        self.remove();
    }
}
