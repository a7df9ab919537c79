package keyward.rules;

/** A chaser that acts only on turns when the player changes tile. */
final class Mime implements Behaviour {
    @Override
    public String rule() {
        return "Steps or strikes only on turns when you change tile.";
    }

    @Override
    public boolean strike(Actor self) {
        return self.playerMoved() && Behaviour.super.strike(self);
    }

    @Override
    public void advance(Actor self) {
        if (self.playerMoved()) {
            self.chase();
        }
    }
}
