package keyward.cli.play;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import keyward.cli.common.Environment;
import keyward.generation.Generator;
import keyward.random.Rng;
import keyward.random.Seed;
import keyward.run.Dungeon;
import keyward.run.Mode;
import keyward.run.Spellbook;
import keyward.run.Status;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.config.Config;
import keyward.storage.disk.OpenedFile;
import keyward.storage.disk.Save;
import keyward.storage.disk.SaveFolder;
import keyward.storage.disk.Scores;
import keyward.storage.format.Capacity;
import keyward.storage.format.History;
import keyward.storage.format.RunFile;
import keyward.storage.format.RunSummary;
import keyward.ui.Host.Unavailable;
import keyward.ui.Summary;
import keyward.words.Dictionary;
import org.jspecify.annotations.Nullable;

/** Starts and reopens runs in the player's home folder, for the command line and the menus alike. */
final class Home {
    final Config config;
    final SaveFolder shelf;
    final Scores scores;

    private final Environment environment;
    private final Set<String> warnings = new LinkedHashSet<>();
    private boolean unsaved;
    private @Nullable FutureTask<Spellbook> spellbook;
    private @Nullable Save playing;

    Home(Environment environment) {
        this.environment = environment;
        Path folder = environment.home();
        config = new Config(folder);
        shelf = new SaveFolder(folder);
        scores = new Scores(folder);
    }

    /** Keeps a line to print once the screen has closed. */
    synchronized void warn(String line) {
        warnings.add(line);
    }

    synchronized void unsaved(String reason) {
        warn("The run was not saved. " + reason);
        unsaved = true;
    }

    synchronized List<String> warnings() {
        return List.copyOf(warnings);
    }

    synchronized boolean anyUnsaved() {
        return unsaved;
    }

    /** Starts loading the dictionary, if that has not been done. */
    synchronized FutureTask<Spellbook> loadWords() {
        if (spellbook == null) {
            spellbook = Background.start("words", () -> {
                try {
                    return new Spellbook(config.dictionary(this::warn));
                } catch (BadFileException e) {
                    warn("Your word lists were not used. " + e.getMessage());
                    return new Spellbook(Dictionary.shipped());
                }
            });
        }
        return spellbook;
    }

    /** Notes the run that is in front of the player. */
    void nowPlaying(Save save) {
        playing = save;
    }

    boolean isPlaying(Path file) {
        return playing != null && same(playing.file(), file);
    }

    /** Whether the run in front of the player is the one that asking for the daily would continue. */
    boolean isPlayingDaily() {
        return playing != null && isUnfinishedDaily(playing.history());
    }

    private boolean isUnfinishedDaily(History run) {
        return today().equals(run.mode().daily())
                && !run.mode().practice()
                && run.current().status() == Status.PLAYING;
    }

    /** The UTC date of a moment. */
    static String date(long micros) {
        return LocalDate.ofEpochDay(TimeUnit.MICROSECONDS.toDays(micros)).toString();
    }

    static boolean same(Path one, Path other) {
        return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }

    private String today() {
        return date(1000 * environment.clock().millis());
    }

    private Seed freshSeed() {
        Instant now = environment.clock().instant();
        return Seed.fresh(Rng.fold(Rng.fold(now.getEpochSecond(), now.getNano()), System.nanoTime()));
    }

    /** A new run. With no seed it takes a fresh one, and with no file a fresh name. */
    SavedRun generate(@Nullable Seed seed, Generator generator, Mode mode, @Nullable Path file)
            throws BadFileException, Unavailable {
        Dungeon dungeon;
        try {
            dungeon = Dungeon.generated(seed == null ? freshSeed() : seed, generator);
            Capacity.require(generator);
        } catch (IllegalArgumentException e) {
            throw new Unavailable(String.valueOf(e.getMessage()));
        }
        SavedRun openRun = start(dungeon, mode, null, file);
        // The save needs every floor. It makes them from the top once the first frame is out, and this from the bottom.
        var unused = Background.start("floors", () -> {
            for (int depth = dungeon.floors(); depth > 1; depth--) {
                dungeon.level(depth);
            }
            return dungeon;
        });
        return openRun;
    }

    SavedRun start(Dungeon dungeon, Mode mode, @Nullable String source, @Nullable Path file) throws BadFileException {
        String id;
        Path place;
        do {
            id = freshSeed().text();
            place = shelf.place(today() + "-" + id.substring(0, 4));
        } while (Files.exists(place));
        History history = History.begin(id, mode, dungeon, source);
        return new SavedRun(this, file == null ? Save.unused(place, history) : Save.chosen(file, history));
    }

    /** Today's dungeon. An unfinished attempt goes on, unless other terms or another file are asked for. */
    SavedRun daily(boolean practice, @Nullable Path file) throws BadFileException, Unavailable {
        String today = today();
        boolean retry = scores.attempted(today);
        SavedRun unfinished = retry && !practice && file == null ? unfinished(true) : null;
        return unfinished != null
                ? unfinished
                : generate(Seed.parse("daily-" + today), Generator.STANDARD, new Mode(practice, today, retry), file);
    }

    /** Continues a save, in place or in a copy, or starts a run in a dungeon file. */
    SavedRun load(Path source, boolean practice, @Nullable Path file) throws BadFileException {
        OpenedFile opened = OpenedFile.read(source);
        if (!opened.isRun()) {
            Dungeon dungeon = opened.dungeon(config.generator().difficulty());
            try {
                Capacity.require(dungeon);
            } catch (IllegalArgumentException e) {
                throw new BadFileException(source, String.valueOf(e.getMessage()));
            }
            return start(dungeon, new Mode(practice, null, false), Printable.of(shelf.handle(source)), file);
        }
        Save save = file == null || same(file, source) ? opened.resume() : Save.chosen(file, opened.history());
        if (practice && !save.history().mode().practice()) {
            save.close();
            throw new BadFileException(source, "it did not begin as a practice run, and a run keeps its terms");
        }
        return new SavedRun(this, save);
    }

    /** The latest unfinished run, or attempt at today's daily. A file that does not load is passed over. */
    @Nullable
    SavedRun unfinished(boolean daily) throws BadFileException {
        for (SaveFolder.Item item : shelved()) {
            try {
                RunSummary synopsis = item.summary();
                if (synopsis != null
                        && synopsis.status() == Status.PLAYING
                        && (!daily
                                || (today().equals(synopsis.daily())
                                        && isUnfinishedDaily(RunFile.read(item.file()))))) {
                    return load(item.file(), false, null);
                }
            } catch (BadFileException e) {
                if (e.inUse()) {
                    throw e;
                }
                warn("Passed over " + e.getMessage());
            }
        }
        return null;
    }

    private List<SaveFolder.Item> shelved() {
        try {
            return shelf.items();
        } catch (BadFileException e) {
            warn("Passed over " + e.getMessage());
            return List.of();
        }
    }

    /** Puts a run in the score table as it stands, and says whether that worked. */
    boolean score(History history) {
        Mode mode = history.mode();
        Dungeon dungeon = history.start().dungeon();
        try {
            scores.add(new Scores.Score(
                    history.header().id(),
                    today(),
                    mode.ranks(dungeon),
                    Summary.terms(mode, dungeon),
                    RunSummary.of(history)));
            return true;
        } catch (BadFileException e) {
            warn("The score table could not be written. " + e.getMessage());
            return false;
        }
    }
}
