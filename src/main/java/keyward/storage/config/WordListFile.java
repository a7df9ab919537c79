package keyward.storage.config;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.Text;
import keyward.words.WordList;

/** Reads a player's word list. */
public final class WordListFile {
    private WordListFile() {}

    /** Gives {@code warnings} one line if anything was left out.  */
    public static WordList read(Path file, Consumer<String> warnings) throws BadFileException {
        try {
            WordList list = WordList.parse(Text.readLeniently(file));
            String leftOut = list.leftOut();
            if (leftOut != null) {
                warnings.accept(Printable.of(file + ": " + leftOut));
            }
            return list;
        } catch (IOException e) {
            throw new BadFileException(file, e);
        }
    }
}
