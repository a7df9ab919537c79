package keyward.storage.format;

import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/**
 * What a player has written on a run. Neither changes how it plays or ranks.
 *
 * @param name who played it
 * @param label a note that tells it from other saves
 */
public record Tags(@Nullable String name, @Nullable String label) {
    public static final Tags NONE = new Tags(null, null);
    public static final int LONGEST = 40;

    /** Each is made safe to print, and is left out if it is blank. */
    public Tags {
        name = tidied(name);
        label = tidied(label);
    }

    private static @Nullable String tidied(@Nullable String text) {
        return text == null || text.isBlank() ? null : Printable.cut(text.strip(), LONGEST);
    }

    static Tags read(Node file) throws BadFileException {
        return new Tags(file.text("name", ""), file.text("label", ""));
    }

    JsonOut write(JsonOut out) {
        return out.optional("name", name).optional("label", label);
    }
}
