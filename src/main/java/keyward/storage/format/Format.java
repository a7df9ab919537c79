package keyward.storage.format;

import keyward.storage.BadFileException;
import keyward.storage.json.Node;

/** The version of the file formats, which every file may state. */
public final class Format {
    public static final String FIELD = "format";
    public static final int VERSION = 2;

    private Format() {}

    /** The format that a file or a line states, which is 1 if it states none. */
    static int of(Node file) throws BadFileException {
        return file.count(FIELD, Integer.MAX_VALUE, 1);
    }

    /** Comes before any other check, because a later format may have fields that this one does not know. */
    public static void require(Node file) throws BadFileException {
        Node format = file.find(FIELD);
        if (format != null && format.whole(1, Integer.MAX_VALUE) > VERSION) {
            throw file.bad("format " + format.literal + " needs a newer Keyward; this one reads format " + VERSION);
        }
    }
}
