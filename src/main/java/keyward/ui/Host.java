package keyward.ui;

import java.util.List;
import keyward.content.heroes.HeroClass;
import keyward.generation.Difficulty;
import keyward.history.Career;
import keyward.history.PastRun;
import keyward.random.Seed;
import keyward.run.Recording;
import keyward.run.Spellbook;
import org.jspecify.annotations.Nullable;

/** What the game's menus need from the machine. All text that it gives is safe to print. */
public interface Host {
    int LONGEST_LABEL = 40;

    /** A request that could not be met. Its message is for the player. */
    final class Unavailable extends Exception {
        private static final long serialVersionUID = 1L;

        public Unavailable(String message) {
            super(message);
        }
    }

    /**
     * A saved run or a dungeon file.
     *
     * @param summary one line, such as {@code standard, seed 42, floor 3, turn 210, playing, 2027-01-02}
     * @param label empty if it has none
     */
    record Entry(String name, String summary, Kind kind, String label) {
        public enum Kind {
            UNFINISHED,
            FINISHED,
            /** One of the player's dungeon files, or a file that cannot be read. */
            FILE,
            SAMPLE
        }
    }

    /** A new run with the configured shape and difficulty. With no seed it takes a fresh one. */
    OpenRun start(@Nullable Seed seed) throws Unavailable;

    /** A new run with a fresh seed, on other terms than those configured. */
    OpenRun start(Difficulty difficulty, boolean practice) throws Unavailable;

    /** Who new runs start as, but for dailies and dungeon files. */
    HeroClass hero();

    void playAs(HeroClass hero);

    /** The highest rank at which a run counts on the score table. */
    int openRank();

    /** The presets, easiest first. */
    List<Difficulty> difficulties() throws Unavailable;

    /** A practice run of the tutorial dungeon, with every hint to be shown again. */
    OpenRun tutorial() throws Unavailable;

    /** A new run of the same floors on the same terms, marked as a retry. */
    OpenRun restart(OpenRun finished) throws Unavailable;

    OpenRun daily() throws Unavailable;

    PuzzleSet campaign();

    OpenRun dailyPuzzle() throws Unavailable;

    OpenRun load(Entry entry) throws Unavailable;

    /** Unfinished runs, newest first, then dungeon files, then finished runs. */
    List<Entry> entries();

    /** An empty label clears it. Like the next two, this takes one of the latest {@link #entries}. */
    void label(Entry entry, String label) throws Unavailable;

    void rename(Entry entry, String name) throws Unavailable;

    void delete(Entry entry) throws Unavailable;

    /** What the player's finished runs add up to. */
    Career career() throws Unavailable;

    /** The turns of a finished run, if its save is still there. */
    Recording replay(PastRun run) throws Unavailable;

    /** Waits for the dictionary, which loads in the background. */
    Spellbook spellbook();

    Settings settings();

    /** Stores settings changed in the game. They apply until the program ends even if they cannot be stored. */
    void keep(Settings settings) throws Unavailable;

    Keymap keymap();

    /** Whether a hint is yet to be shown to this player. Asking marks it as shown. */
    boolean firstTime(String hint);
}
