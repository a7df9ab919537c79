package keyward.cli.common;

/** The exit statuses. */
public final class Exit {
    public static final int YES = 0;

    /** The command worked, and its answer is no. */
    public static final int NO = 1;

    /** Bad usage, a bad file, or a failure. */
    public static final int TROUBLE = 2;

    private Exit() {}
}
