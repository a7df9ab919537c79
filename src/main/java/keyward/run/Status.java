package keyward.run;

import java.util.Locale;

/** How a run stands. */
public enum Status {
    PLAYING,
    WON,
    DEAD;

    /** Its name in files and on screen. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
