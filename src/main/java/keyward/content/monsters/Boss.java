package keyward.content.monsters;

import java.util.List;
import java.util.stream.IntStream;
import keyward.rules.Actor;
import keyward.rules.Cause;
import keyward.rules.Kind;
import keyward.rules.Monster;

/** A monster that is a word. It bars the door, cannot be moved, and loses only 1 health to anything but a word. */
abstract class Boss extends Kind {
    private final List<String> roles;

    /** Each role follows its letter and a colon. */
    Boss(String word, int health, int damage, String... deeds) {
        super(word, word.charAt(0), health, damage);
        roles = IntStream.range(0, word.length())
                .mapToObj(place -> Character.toUpperCase(word.charAt(place)) + ": " + deeds[place])
                .toList();
    }

    @Override
    public List<String> roles() {
        return roles;
    }

    @Override
    protected char letter(Monster self) {
        return id().charAt(place(self));
    }

    @Override
    protected boolean strike(Actor self) {
        return false;
    }

    @Override
    protected int wound(Monster self, Cause cause, int damage) {
        return cause instanceof Cause.ByWord ? damage : 1;
    }

    @Override
    public boolean rooted() {
        return true;
    }

    @Override
    public boolean boss() {
        return true;
    }
}
