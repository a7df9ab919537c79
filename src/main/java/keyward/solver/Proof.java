package keyward.solver;

import org.jspecify.annotations.Nullable;

/**
 * A verdict and its evidence.
 *
 * @param route a winning route over {@code NESW.}, or empty. An unknown verdict may still have one that takes damage.
 * @param damage the health that the route costs, which may be more than the least possible
 * @param obstacle why the floor is unwinnable, if it is
 */
public record Proof(
        Verdict verdict, String route, int damage, @Nullable Obstacle obstacle) {
    public static final Proof NONE = new Proof(Verdict.UNPROVED, "", 0, null);

    public enum Obstacle {
        KEY_OUT_OF_REACH("the key cannot be reached"),
        DOOR_OUT_OF_REACH("the door cannot be reached"),
        NO_WAY_THROUGH("no sequence of moves gets out alive");

        private final String reason;

        Obstacle(String reason) {
            this.reason = reason;
        }

        public String reason() {
            return reason;
        }
    }

    public static Proof of(String route) {
        return new Proof(Verdict.PROVED, route, 0, null);
    }

    static Proof unwinnable(Obstacle obstacle) {
        return new Proof(Verdict.UNWINNABLE, "", 0, obstacle);
    }

    public boolean proved() {
        return verdict == Verdict.PROVED;
    }

    /** The length of the route that takes no damage, or 0 if there is none. */
    public int par() {
        return proved() ? route.length() : 0;
    }
}
