package keyward.ui.terminal;

/** There is no terminal to draw on. The message is for the player. */
public final class NoTerminalException extends Exception {
    private static final long serialVersionUID = 1L;

    NoTerminalException(String cause) {
        super("Cannot use the full screen: " + cause + ". Use --plain to play line by line.");
    }
}
