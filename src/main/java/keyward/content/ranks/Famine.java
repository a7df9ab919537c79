package keyward.content.ranks;

import keyward.content.boons.Boon;

/** Health now comes only from words. */
final class Famine extends Rank {
    Famine() {
        super("Doors offer no healing.");
    }

    @Override
    public boolean offers(Boon boon) {
        return boon.group() != Boon.Group.HEALTH;
    }
}
