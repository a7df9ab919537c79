package keyward.cli.play;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import keyward.content.heroes.HeroClass;
import keyward.generation.Generator;
import keyward.random.Seed;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Mark;
import keyward.run.Mode;
import keyward.run.Status;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.disk.Disk;
import keyward.storage.disk.FolderItem;
import keyward.storage.disk.OpenedFile;
import keyward.storage.disk.Save;
import keyward.storage.disk.SaveFolder;
import keyward.storage.format.Capacity;
import keyward.storage.format.History;
import keyward.storage.format.RunHeader;
import keyward.storage.format.Tags;
import keyward.ui.Host.Unavailable;
import org.jspecify.annotations.Nullable;

/** Starts and reopens runs in the player's home folder, for the command line and the menus alike. */
final class RunOpener {

    private final Home home;
    /** {@code --name}. */
    private final @Nullable String player;

    /** Who new runs start as, but for dailies and dungeon files. Null for the usual hero. */
    @Nullable
    HeroClass hero;

    final Campaign campaign;

    private volatile @Nullable SavedRun playing;

    /** Called whenever the player has been shown a run. */
    Runnable onBegin = () -> {};

    RunOpener(Home home, @Nullable String player) {
        this.player = player;
        this.home = home;
        campaign = new Campaign(home, this);
    }

    /** The run that was begun last. */
    @Nullable
    SavedRun playing() {
        return playing;
    }

    boolean isPlaying(Path file) {
        return playing != null && playing.isKeptIn(file);
    }

    /** Whether the run in front of the player is the one that asking for the daily would continue. */
    boolean isPlayingDaily() {
        return playing != null && home.ranking.isDailyAttempt(playing.history(), home.environment.today());
    }

    /** A new run. With no seed it takes a fresh one, and with no file a fresh name. */
    SavedRun generate(@Nullable Seed seed, Generator generator, Mode mode, @Nullable Path file)
            throws BadFileException, Unavailable {
        return generate(seed, generator, hero, mode, file);
    }

    private SavedRun generate(
            @Nullable Seed seed, Generator generator, @Nullable HeroClass role, Mode mode, @Nullable Path file)
            throws BadFileException, Unavailable {
        Dungeon dungeon;
        try {
            dungeon = Dungeon.generated(seed == null ? home.environment.freshSeed() : seed, generator);
            Capacity.require(generator);
        } catch (IllegalArgumentException e) {
            throw new Unavailable(String.valueOf(e.getMessage()));
        }
        return start(
                Game.start(dungeon, role == null ? Daily.usualHero(dungeon) : role),
                seed == null || mode.daily() != null ? mode : chosen(seed, mode),
                null,
                file);
    }

    /** A run in the dungeon that another run was played in, as its hero unless another is given. */
    SavedRun race(RunHeader theirs, @Nullable HeroClass role, Mode mode, @Nullable Path file) throws BadFileException {
        Dungeon dungeon = theirs.start().dungeon();
        Seed seed = dungeon.seed();
        Mode terms = seed == null ? mode : chosen(seed, mode);
        return start(
                Game.start(dungeon, role == null ? theirs.start().hero().role() : role),
                Ranking.hasOtherFloors(dungeon) ? terms.with(Mark.OTHER_FLOORS) : terms,
                theirs.source(),
                file);
    }

    /** The seed of a daily that is not over yet is a rehearsal. An earlier day's is a seed like any other. */
    private Mode chosen(Seed seed, Mode mode) {
        if (!home.readOnly) {
            home.ranking.noteOldRuns(seed);
        }
        String date = Daily.dateOf(seed);
        boolean coming = date != null && date.compareTo(home.environment.today()) > 0;
        return mode.with(
                coming || seed.value() == Daily.seed(home.environment.today()).value()
                        ? Mark.REHEARSAL
                        : Mark.CHOSEN_SEED);
    }

    /** Another go at a run's dungeon. What was true only of the earlier run is not carried over. */
    SavedRun again(SavedRun earlier) throws BadFileException {
        Mode was = earlier.history().mode();
        Mode mode = new Mode(was.daily(), List.of(Mark.RETRY));
        Game first = earlier.history().start();
        return start(
                Game.start(first.dungeon(), first.hero().role()),
                was.practice() ? mode.with(Mark.PRACTICE) : mode,
                earlier.source(),
                null);
    }

    SavedRun start(Game first, Mode mode, @Nullable String source, @Nullable Path file) throws BadFileException {
        History history = History.begin("", mode, first, source);
        history.tag(new Tags(player, null));
        int rank = first.dungeon().difficulty().rank();
        if (rank > 0 && rank > home.ranking.openRank()) {
            history.run().mark(Mark.RANK_NOT_OPEN);
        }
        Path place;
        do {
            home.ranking.enter(history);
            place = home.saves.place(
                    home.environment.today() + "-" + history.header().id().substring(0, 4));
        } while (Files.exists(place));
        Save save = home.readOnly ? null : file == null ? Save.unused(place, history) : Save.chosen(file, history);
        SavedRun run = open(history, save, source);
        if (file == null) {
            run.dropIfUnplayed();
        }
        if (mode.has(Mark.REHEARSAL)) {
            run.tell("This is a daily's seed. A turn here makes that day's --daily a retry, and neither is ranked.");
        }
        // A fresh seed has no earlier go, so its first frame need not wait for a long score table to be read.
        if (!mode.equals(Mode.ORDINARY)) {
            home.ranking.markSecondGo(history);
        }
        return run;
    }

    private SavedRun open(History history, @Nullable Save save, @Nullable String source) {
        SavedRun run = new SavedRun(home, history, save, source, begun -> {
            playing = begun;
            onBegin.run();
        });
        if (history.mode().has(Mark.PUZZLE) && history.start().dungeon().allPuzzles()) {
            run.playAsPuzzle(this);
        }
        return run;
    }

    /** A day's dungeon. An unfinished attempt goes on, unless other terms or another file are asked for. */
    SavedRun daily(String date, boolean practice, @Nullable Path file) throws BadFileException, Unavailable {
        Path attempt = practice || home.readOnly ? null : home.ranking.dailyAttempt(date);
        if (attempt != null && (file == null || Disk.same(file, attempt))) {
            return load(attempt, false, null);
        }
        // Once its day is over, it is a seed like any other.
        Mode mode = new Mode(
                date.equals(home.environment.today()) ? date : null, practice ? List.of(Mark.PRACTICE) : List.of());
        return generate(Daily.seed(date), Generator.STANDARD, null, mode, file);
    }

    /** Continues a save, in place or in a copy, or starts a run in a dungeon file. */
    SavedRun load(Path source, boolean practice, @Nullable Path file) throws BadFileException {
        return load(source, null, practice, file);
    }

    /** As above, as a hero that was asked for. */
    SavedRun load(Path source, @Nullable HeroClass role, boolean practice, @Nullable Path file)
            throws BadFileException {
        String stamp = Disk.stamp(source);
        OpenedFile opened = OpenedFile.read(source);
        if (role != null
                && opened.isRun()
                && !role.equals(opened.history().start().hero().role())) {
            throw new BadFileException(source, "it did not begin as the " + role + ", and a run keeps its hero");
        }
        if (!opened.isRun()) {
            Dungeon dungeon = dungeon(opened, source);
            if (role != null && dungeon.hasPuzzle()) {
                throw new BadFileException(source, "a puzzle sets what the player has, so it takes no --hero");
            }
            String name = home.saves.holds(source) ? home.saves.handle(source) : source.toString();
            Mode mode = dungeon.allPuzzles()
                    ? Mode.PUZZLE
                    : practice || dungeon.hasPuzzle() ? Mode.PRACTICE : Mode.ORDINARY;
            SavedRun run = start(
                    Game.start(dungeon, role == null ? dungeon.usualHero() : role), mode, Printable.of(name), file);
            run.watch(source, stamp);
            return run;
        }
        Path copy = file == null || Disk.same(file, source) ? null : file;
        Save save = home.readOnly ? null : copy == null ? opened.resume() : Save.chosen(copy, opened.history());
        History history = save == null ? opened.history() : save.history();
        SavedRun run = open(history, save, history.header().source());
        if (practice && !history.mode().practice()) {
            run.close();
            throw new BadFileException(source, "it did not begin as a practice run, and a run keeps its terms");
        }
        String damage = opened.damage();
        if (damage != null) {
            run.report(damage);
        }
        if (save != null) {
            boolean mine = player != null && home.scorekeeper.isMine(history, source, home.scorekeeper.runs());
            judge(history, source, copy != null);
            sign(save, mine);
        }
        return run;
    }

    /** A dungeon file's floors, if a save could hold them. */
    Dungeon dungeon(OpenedFile opened, Path source) throws BadFileException {
        Dungeon dungeon = opened.dungeon(home.config.game().generator().difficulty());
        try {
            Capacity.require(dungeon);
        } catch (IllegalArgumentException e) {
            throw new BadFileException(source, String.valueOf(e.getMessage()));
        }
        return dungeon;
    }

    /** Puts the player's name on a run: at once if it is theirs, and on somebody else's only if they play on in it. */
    private void sign(Save save, boolean mine) {
        History history = save.history();
        Tags signed = new Tags(player, history.header().tags().label());
        if (player != null && mine) {
            save.tag(signed);
        } else if (player != null && history.mode().has(Mark.ELSEWHERE)) {
            history.tag(signed);
        }
    }

    private void judge(History history, Path source, boolean copy) {
        if (history.current().status() != Status.PLAYING && !history.mode().practice()) {
            home.scorekeeper.noteIfMissed(history, source);
        } else if (copy) {
            home.ranking.enterCopy(history, source);
        } else {
            home.ranking.reopen(history, source);
            home.ranking.markSecondGo(history);
        }
    }

    /** The latest unfinished run that is not an aside. A file that does not load is passed over. */
    @Nullable
    SavedRun unfinished() throws BadFileException {
        Consumer<BadFileException> passOver = fault -> home.warnings.add("Passed over " + fault.getMessage());
        Iterator<SaveFolder.Found> unfinished = home.saves
                .runs(passOver)
                .filter(found -> found.summary().status() == Status.PLAYING)
                .iterator();
        while (unfinished.hasNext()) {
            try {
                FolderItem item = unfinished.next().item();
                if (!isAside(item.outline())) {
                    return load(item.file(), false, null);
                }
            } catch (BadFileException e) {
                if (e.inUse()) {
                    throw e;
                }
                passOver.accept(e);
            }
        }
        return null;
    }

    /** Puzzles, the tutorial and the other samples are dipped into and left, and never stand in for the run in progress. */
    private static boolean isAside(RunHeader.Outline run) throws BadFileException {
        return run.mode().has(Mark.PUZZLE) || SaveFolder.isSample(run.source());
    }
}
