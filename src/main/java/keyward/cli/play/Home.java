package keyward.cli.play;

import keyward.cli.common.Environment;
import keyward.storage.BadFileException;
import keyward.storage.config.Config;
import keyward.storage.disk.SaveFolder;
import keyward.words.Dictionary;
import org.jspecify.annotations.Nullable;

/** The parts of the player's home folder, as one launch of the game uses them. */
final class Home {
    final Config config;
    final SaveFolder saves;
    final Scorekeeper scorekeeper;
    final Ranking ranking;
    final PuzzleBook puzzles;
    final Warnings warnings = new Warnings();

    /** {@code --no-save}: nothing at all is written. */
    final boolean readOnly;

    final Environment environment;
    private @Nullable Dictionary dictionary;

    Home(Environment environment, boolean readOnly) {
        this.environment = environment;
        this.readOnly = readOnly;
        config = environment.config();
        saves = new SaveFolder(environment.home());
        puzzles = new PuzzleBook(environment.home(), warnings, readOnly);
        scorekeeper = new Scorekeeper(environment, warnings::add);
        ranking = new Ranking(environment, saves, scorekeeper);
    }

    /** The dictionary is loaded once, so word lists that are edited during play count from the next launch. */
    Dictionary words() {
        if (dictionary == null) {
            try {
                dictionary = config.dictionary(warnings::add);
            } catch (BadFileException e) {
                warnings.add("Your word lists were not used. " + e.getMessage());
                dictionary = Dictionary.shipped();
            }
        }
        return dictionary;
    }
}
