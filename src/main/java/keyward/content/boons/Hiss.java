package keyward.content.boons;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import keyward.rules.Actor;
import keyward.spell.Caster;
import keyward.spell.Strike;

/** Asks for plurals. */
final class Hiss extends Boon {
    Hiss() {
        super("hiss", Build.RHYME, "A word ending in S chains on to 2 more monsters, up to 2 tiles apart.");
    }

    @Override
    public boolean suits(CharSequence word, Caster caster) {
        return Letters.endsWith(word, "s");
    }

    @Override
    public void after(Strike strike) {
        int from = strike.last().tile();
        List<Actor> others = new ArrayList<>(suits(strike.spell()) ? strike.bystanders() : List.of());
        for (int jumps = 0; jumps < 2 && !others.isEmpty(); jumps++) {
            int here = from;
            Actor next = Collections.min(others, Comparator.comparingInt(other -> strike.distance(here, other.tile())));
            if (strike.distance(here, next.tile()) > 2) {
                return;
            }
            from = next.tile();
            others.remove(next);
            strike.hit(next);
        }
    }
}
