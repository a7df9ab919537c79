package keyward.content.monsters;

import java.util.List;
import keyward.rules.Actor;
import keyward.rules.Kind;

/** Five banners that never strike. They keep monsters of their letters in the field, so waiting never ends the fight. */
final class Horde extends BodyBoss {
    private static final int MOST_AFIELD = 5;
    /** After a call, all the banners rest for this many turns and one more for each that stands. */
    private static final int REST = 0;

    private static final String WORD = "horde";

    Horde() {
        super(
                WORD,
                5,
                0,
                new int[][] {{0, 0}, {2, 0}, {4, 0}, {6, 0}, {8, 0}},
                calls("hound"),
                calls("ogre"),
                calls("rat"),
                calls("drake"),
                calls("eye"));
    }

    private static String calls(String troop) {
        return "calls one " + troop + " after another. Break it, and its " + troop + " is gone.";
    }

    private Kind troop(Actor banner) {
        return Monsters.spelt(WORD).get(place(banner));
    }

    @Override
    public String rule() {
        return "Each letter calls its own monster without end, faster as others break.";
    }

    @Override
    protected void advance(Actor self) {
        Kind troop = troop(self);
        List<Actor> afield = self.others(
                other -> other.monster().summoned() && WORD.indexOf(other.kind().letter()) >= 0);
        if (self.seesPlayer()
                && afield.size() < MOST_AFIELD
                && afield.stream().noneMatch(other -> other.kind().equals(troop))
                && self.summon(troop)) {
            List<Actor> others = siblings(self);
            int turns = REST + others.size() + 1;
            self.rest(turns);
            others.forEach(other -> other.rest(turns));
        }
    }

    @Override
    protected void fall(Actor self) {
        Kind troop = troop(self);
        self.remove();
        self.afterAttacks(() -> self.others(
                        other -> other.monster().summoned() && other.kind().equals(troop))
                .forEach(Actor::remove));
    }
}
