package keyward.solver;

import java.util.Locale;

/** What is known about whether a floor can be won with plain moves. */
public enum Verdict {
    /** There is a route that takes no damage. */
    PROVED,
    /** There is a route, and every route takes damage. */
    WINNABLE,
    /** There is no route. */
    UNWINNABLE,
    /** The search spent its budget before it could tell. */
    UNKNOWN,
    /** The floor was dealt without a proof. */
    UNPROVED;

    /** Its name in files and on screen. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
