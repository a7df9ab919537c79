package keyward.content.effects;

import keyward.rules.Effect;

/** Keeps all harm off. */
final class Ward extends Effect {
    Ward() {
        super("ward");
    }

    @Override
    protected boolean shields() {
        return true;
    }
}
