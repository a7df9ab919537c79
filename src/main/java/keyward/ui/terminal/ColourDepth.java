package keyward.ui.terminal;

/** How many colours a terminal shows. */
public enum ColourDepth {
    TRUECOLOR,
    ANSI256,
    ANSI16,
    /** Bold, underline and reverse only. */
    NONE
}
