package keyward.content.monsters;

import keyward.rules.Actor;
import keyward.rules.Cause;
import keyward.rules.Kind;

/** Its hiss hides its pack from words, so it must be spelt through first, or beaten by hand. */
final class Viper extends Kind {
    private static final int HISS = 2;

    Viper() {
        super("viper", 'v', 3, 1);
    }

    @Override
    public String rule() {
        return "Others within " + HISS + " of it lend no letter; it bites, but recoils when hit.";
    }

    @Override
    protected void flinch(Actor self, Cause cause, int wound) {
        self.rest(1);
    }

    @Override
    public int silence() {
        return HISS;
    }
}
