package keyward.content.monsters;

import java.util.List;
import keyward.rules.Actor;
import keyward.rules.Kind;

/** Undoes a blow a turn, so those in its care must be slain at a stroke, or after it. */
final class Priest extends Kind {
    private static final int RANGE = 4;

    Priest() {
        super("priest", 'p', 2, 0);
    }

    @Override
    public String rule() {
        return "Hangs back, and each turn heals every other monster within " + RANGE + " by 1.";
    }

    @Override
    protected void advance(Actor self) {
        List<Actor> wounded = self.others(other -> other.health() > 0
                && other.health() < other.kind().health()
                && !other.kind().boss()
                && self.grid().reach(self.tile(), other.tile()) <= RANGE);
        if (!wounded.isEmpty()) {
            wounded.forEach(other -> other.heal(1));
            self.show("heal");
        } else if (self.spanToPlayer() > RANGE || !self.seesPlayer()) {
            self.chase();
        }
    }

    @Override
    public String tell(String deed) {
        return "heals the wounded.";
    }
}
