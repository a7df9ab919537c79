package keyward.content.words;

import java.util.List;
import keyward.content.Reward;
import keyward.rules.PlayerActions;

/** A word with an effect of its own, learnt from an inscription. Each is a small subclass with one instance. */
public abstract class TrueWord {
    private final String word;
    private final String effect;

    TrueWord(String word, String effect) {
        this.word = word;
        this.effect = effect;
    }

    /** In lower case. */
    public final String word() {
        return word;
    }

    /** What it does, in words that can follow its name. */
    public final String effect() {
        return effect;
    }

    /** Does its work on the floor for a player who has lost this much health, and says whether it could. */
    public boolean perform(PlayerActions player, int wounds) {
        return true;
    }

    /** Whether it does nothing for a player who is unhurt. */
    public boolean onlyHeals() {
        return false;
    }

    /** What it does beyond the floor. */
    public List<Reward> rewards() {
        return List.of();
    }

    @Override
    public final String toString() {
        return word;
    }
}
