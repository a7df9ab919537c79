package keyward.storage;

import java.io.IOException;

/** Another game has a save, or has just changed it. */
public final class InUseException extends IOException {
    private static final long serialVersionUID = 1L;

    public InUseException(String message) {
        super(message);
    }
}
