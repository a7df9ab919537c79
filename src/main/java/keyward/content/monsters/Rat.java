package keyward.content.monsters;

import keyward.rules.Kind;

/** The plain chaser: it steps toward the player, or bites if it is next to them. */
final class Rat extends Kind {
    Rat() {
        super("rat", 'r', 1, 1);
    }

    @Override
    public String rule() {
        return "Steps toward you, or bites if it is next to you.";
    }

    @Override
    public String entrance() {
        return "hatches.";
    }
}
