package keyward.generation;

import java.util.Locale;
import keyward.rules.Action;
import keyward.rules.Deeds;
import keyward.rules.Move;
import org.jspecify.annotations.Nullable;

/** The words with an effect of their own, learnt from inscriptions. */
public enum TrueWord {
    MEND(new Action.Heal(2), "heals 2"),
    SWAP(Action.Feat.SWAP, "trades places with the farthest monster in view"),
    WALL(Action.Feat.WARD, "nothing can hurt you for " + Deeds.WARD_TURNS + " turns"),
    STUN(Action.Feat.STUN, "stuns all in view for " + Deeds.LONG_STUN_TURNS + " turns"),
    HUSH(Action.Feat.HUSH, "sends every monster out of view to sleep"),
    GUST(Action.Feat.GUST, "blows all in view " + Deeds.SHOVE_DISTANCE + " tiles away, stunned"),
    BURN(Action.Feat.BURN, "deals " + Deeds.BURN_DAMAGE + " to all in view within " + Deeds.BURN_SPAN + " steps"),
    HOME(Action.Feat.HOME, "returns you to the arrival tile"),
    SEEK(Move.WAIT, "maps the whole floor"),
    REST(Move.WAIT, "restores every use of your boons");

    @SuppressWarnings("ImmutableEnumChecker") // Every action is a record or an enum.
    private final Action action;

    private final String effect;

    TrueWord(Action action, String effect) {
        this.action = action;
        this.effect = effect;
    }

    /** In lower case. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Its effect on the floor. The run sees to any effect on the player's map or boons. */
    public Action action() {
        return action;
    }

    public String effect() {
        return effect;
    }

    public static @Nullable TrueWord named(String word) {
        for (TrueWord candidate : values()) {
            if (candidate.word().equals(word)) {
                return candidate;
            }
        }
        return null;
    }
}
