package keyward.words;

import java.io.IOException;

/** A word list or compiled dictionary that is damaged or past a limit. The message never quotes the file. */
public final class WordFileException extends IOException {
    private static final long serialVersionUID = 1;

    WordFileException(String message) {
        super(message);
    }
}
