package keyward.content.monsters;

import keyward.rules.Actor;
import keyward.rules.AimingKind;

/** Never moves. It marks the tile it sees the player on and burns it next turn, so standing still is what hurts. */
final class Eye extends AimingKind {
    Eye() {
        super("eye", 'e', 1, 1);
    }

    @Override
    public String rule() {
        return "Never moves; marks the tile it sees you on and burns it next turn.";
    }

    @Override
    protected void advance(Actor self) {
        if (self.seesPlayer()) {
            self.aimAtPlayer();
        }
    }

    @Override
    public boolean rooted() {
        return true;
    }
}
