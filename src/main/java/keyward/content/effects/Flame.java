package keyward.content.effects;

import keyward.rules.Actor;
import keyward.rules.Cause;

/** Burns the monsters around it. It spares those out of view, so that previews stay exact. */
final class Flame extends Obstacle {
    Flame() {
        super("flame", '&');
    }

    @Override
    public String rule() {
        return "For 3 turns, deals 1 to each monster in view around it, never to you.";
    }

    @Override
    void act(Actor self) {
        for (Actor monster : self.others(other -> self.grid().touching(self.tile(), other.tile()))) {
            if (!monster.immune() && self.wasInView(monster.tile())) {
                monster.hurt(new Cause.ByMonster(this, self.tile()), 1);
            }
        }
    }
}
