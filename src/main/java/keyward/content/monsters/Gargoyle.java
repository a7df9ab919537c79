package keyward.content.monsters;

import keyward.rules.Actor;
import keyward.rules.Kind;
import keyward.rules.Monster;
import keyward.rules.Mood;

/** Stone until the key is taken, and from then on a chaser too tough to kill with one blow. */
final class Gargoyle extends Kind {
    Gargoyle() {
        super("gargoyle", 'g', 2, 1);
    }

    @Override
    public String rule() {
        return "Is unbreakable stone until you take the key, then chases and claws.";
    }

    @Override
    protected void notice(Actor self) {
        if (self.keyTaken()) {
            self.wake();
        }
    }

    @Override
    protected boolean immune(Monster self) {
        return self.mood() == Mood.ASLEEP;
    }
}
