package keyward.content.monsters;

import keyward.rules.Actor;
import keyward.rules.Kind;

/** A chaser that acts only on turns when the player changes tile. */
final class Mime extends Kind {
    Mime() {
        super("mime", 'm', 2, 1);
    }

    @Override
    public String rule() {
        return "Steps or strikes only on turns when you change tile.";
    }

    @Override
    protected boolean strike(Actor self) {
        return self.playerMoved() && super.strike(self);
    }

    @Override
    protected void advance(Actor self) {
        if (self.playerMoved()) {
            self.chase();
        }
    }
}
