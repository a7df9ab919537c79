package keyward.cli.play;

import java.io.BufferedReader;
import java.util.Objects;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import keyward.cli.common.Environment;
import keyward.cli.common.Exit;
import keyward.generation.Generator;
import keyward.random.Seed;
import keyward.run.Status;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.disk.Disk;
import keyward.storage.disk.Recorder;
import keyward.ui.Host;
import keyward.ui.Host.Unavailable;
import keyward.ui.PuzzleText;
import keyward.ui.Settings;
import keyward.ui.Summary;
import keyward.ui.json.JsonMode;
import keyward.ui.plain.Plain;
import keyward.ui.screen.Screens;
import keyward.ui.terminal.Capabilities;
import keyward.ui.terminal.Display;
import keyward.ui.terminal.NoTerminalException;
import keyward.ui.terminal.TerminalDisplay;
import org.jspecify.annotations.Nullable;

/** The play command: opens the run that was asked for, plays it, and says where it is kept. */
public final class Launch {
    private final Environment environment;
    private final PlayRequest request;
    private final Home home;
    private final RunOpener runs;

    private @Nullable PuzzleChoice puzzle;

    /** Opens the puzzle that the command line asked for. */
    interface PuzzleChoice {
        SavedRun open(Campaign campaign) throws Unavailable;
    }

    private Launch(Environment environment, PlayRequest request) {
        this.environment = environment;
        this.request = request;
        home = new Home(environment, request.noSave());
        runs = new RunOpener(home, request.name());
        runs.hero = request.hero();
    }

    /** Returns the exit status: 0, or 2 after printing why the run could not be opened or could not be saved. */
    public static int play(Environment environment, PlayRequest request) {
        return run(new Launch(environment, request));
    }

    static int playPuzzle(Environment environment, PlayRequest request, PuzzleChoice choice) {
        Launch launch = new Launch(environment, request);
        launch.puzzle = choice;
        return run(launch);
    }

    private static int run(Launch launch) {
        try {
            launch.play();
            return launch.home.warnings.anyUnsaved() ? Exit.TROUBLE : Exit.YES;
        } catch (BadFileException | Unavailable | NoTerminalException e) {
            launch.home.warnings.add("keyward: " + Printable.of(String.valueOf(e.getMessage())));
            return Exit.TROUBLE;
        } finally {
            for (String warning : launch.home.warnings.lines()) {
                launch.environment.err().println(warning);
            }
        }
    }

    private void play() throws BadFileException, Unavailable, NoTerminalException {
        if (request.save() != null && request.record() != null && Disk.same(request.save(), request.record())) {
            throw new Unavailable("--save and --record need different files");
        }
        Settings settings = home.config.settings().read(Settings::of, home.warnings::add);
        SavedRun last = request.plain() || request.json() ? inLines(settings) : onScreen(settings);
        if (last == null || request.json()) {
            return;
        }
        OpenPuzzle played = last.puzzle();
        if (played != null && last.run().game().status() == Status.WON) {
            PuzzleText.farewell(last.run(), played.standing(true)).forEach(environment.out()::println);
        } else if (played == null && last.run().game().status() != Status.PLAYING) {
            Summary.share(last).forEach(environment.out()::println);
        } else if (last.unplayed()) {
            environment.out().println("No turn was played, so no save was kept.");
        } else if (last.place() != null && last.trouble() == null) {
            environment.out().println("Saved in " + last.place());
            String reopen = played == null ? null : played.resumeCommand();
            environment.out().println("Continue with: " + (reopen != null ? reopen : CommandLines.load(last.name())));
        }
    }

    private SavedRun inLines(Settings settings) throws BadFileException, Unavailable {
        Host host = new LocalHost(home, runs, settings);
        boolean newcomer = !request.json() && isFirstLaunch();
        SavedRun first = open();
        Supplier<SavedRun> current = () -> Objects.requireNonNullElse(runs.playing(), first);
        if (newcomer) {
            first.tell("New here? Quit, and learn with: keyward --plain --load tutorial --practice");
        }
        Thread onSignal = new Thread(() -> current.get().closeForGood(), "save");
        Runtime.getRuntime().addShutdownHook(onSignal);
        try {
            BufferedReader in = environment.reader();
            if (request.json()) {
                JsonMode.play(host, first, this::another, in, environment.writer());
            } else {
                Plain.play(host, first, this::another, in, environment.writer());
            }
        } finally {
            try {
                Runtime.getRuntime().removeShutdownHook(onSignal);
            } catch (IllegalStateException e) {
                // A signal has come, and the hook is already running.
            }
        }
        return current.get();
    }

    /** Starts a run with the command line's shape, difficulty and practice. */
    private SavedRun another(@Nullable Seed seed) throws Unavailable {
        try {
            return runs.generate(seed, generator(), request.mode(), null);
        } catch (BadFileException e) {
            throw new Unavailable(e.getMessage());
        }
    }

    private boolean isFirstLaunch() {
        return request.resumes() && request.record() == null && home.scorekeeper.isNewcomer();
    }

    /** Returns the last run played, or null if the player left from the title. */
    private @Nullable SavedRun onScreen(Settings settings) throws BadFileException, Unavailable, NoTerminalException {
        Capabilities detected = Capabilities.from(environment.variables());
        FutureTask<Display> terminal =
                Background.start("terminal", () -> openDisplay(environment, settings, detected, false));
        runs.onBegin = Rehearsal::startOnce;
        SavedRun openRun = null;
        try {
            Host host = new LocalHost(home, runs, settings);
            openRun = isFirstLaunch() ? null : open();
            Display display = Background.await(terminal, NoTerminalException.class);
            return (SavedRun)
                    (openRun == null
                            ? Screens.welcome(display, detected, host)
                            : Screens.play(display, detected, host, openRun));
        } finally {
            if (openRun != null) {
                openRun.close();
            }
            try {
                Background.await(terminal, NoTerminalException.class).close();
            } catch (NoTerminalException e) {
                // Either it is already on its way to the player, or a bad file matters more.
            }
        }
    }

    static Display openDisplay(Environment environment, Settings settings, Capabilities detected, boolean pipedInput)
            throws NoTerminalException {
        return environment
                .terminal()
                .open(new TerminalDisplay.Options(
                        Screens.capabilities(settings, detected),
                        settings.on(Settings.Setting.MOUSE),
                        System::nanoTime,
                        pipedInput));
    }

    private SavedRun open() throws BadFileException, Unavailable {
        GhostSource ghost =
                request.ghost() == null ? null : new GhostSource(home.saves.find(request.ghost()), home.warnings::add);
        SavedRun openRun = choose(ghost);
        try {
            if (ghost != null) {
                openRun.race(ghost);
                ghost.requireDungeon(openRun.run().game().dungeon());
            }
            if (request.record() != null) {
                openRun.recordTo(new Recorder(request.record(), openRun.history()));
            }
            return openRun;
        } catch (BadFileException e) {
            openRun.close();
            throw e;
        }
    }

    private SavedRun choose(@Nullable GhostSource ghost) throws BadFileException, Unavailable {
        if (puzzle != null) {
            return puzzle.open(runs.campaign);
        }
        if (request.load() != null) {
            return runs.load(home.saves.find(request.load()), request.hero(), request.practice(), request.save());
        }
        if (request.daily() != null) {
            return runs.daily(Daily.parse(request.daily(), environment.today()), request.practice(), request.save());
        }
        if (ghost != null && request.seed() == null && request.generator() == null) {
            return runs.race(ghost.history().header(), request.hero(), request.mode(), request.save());
        }
        SavedRun unfinished = request.resumes() ? runs.unfinished() : null;
        if (unfinished != null) {
            return unfinished;
        }
        return runs.generate(request.seed(), generator(), request.mode(), request.save());
    }

    private Generator generator() throws BadFileException {
        return request.generator() != null
                ? request.generator()
                : home.config.game().playable();
    }
}
