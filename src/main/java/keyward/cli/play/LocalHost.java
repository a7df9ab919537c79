package keyward.cli.play;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.random.Seed;
import keyward.run.Mode;
import keyward.run.Spellbook;
import keyward.storage.BadFileException;
import keyward.storage.disk.SaveFolder;
import keyward.storage.format.RunHeader;
import keyward.ui.Host;
import keyward.ui.Keymap;
import keyward.ui.OpenRun;
import keyward.ui.Settings;
import org.jspecify.annotations.Nullable;

/** What the menus ask for, met from the home folder. */
final class LocalHost implements Host {
    private static final int SCORES_SHOWN = 50;

    private final Home home;
    private final Keymap keymap;
    private final Map<String, Path> listed = new HashMap<>();
    private Settings settings;
    private @Nullable Set<String> hintsSeen;

    LocalHost(Home home, Settings settings) throws BadFileException {
        this.home = home;
        this.settings = settings;
        keymap = home.config.keys(Keymap::of);
    }

    @Override
    public OpenRun start(@Nullable Seed seed) throws Unavailable {
        return orUnavailable(() -> home.generate(seed, home.config.playable(), Mode.ORDINARY, null));
    }

    @Override
    public OpenRun start(Difficulty difficulty, boolean practice) throws Unavailable {
        return orUnavailable(() -> home.generate(
                null,
                new Generator(home.config.playable().shape(), difficulty),
                new Mode(practice, null, false),
                null));
    }

    @Override
    public List<Difficulty> difficulties() throws Unavailable {
        return orUnavailable(() -> home.config.presets().values().stream()
                .sorted(Comparator.comparingInt(preset -> -preset.health()))
                .toList());
    }

    @Override
    public OpenRun tutorial() throws Unavailable {
        return orUnavailable(() -> {
            OpenRun openRun = home.load(SaveFolder.sample("tutorial"), true, null);
            hintsSeen = new HashSet<>();
            return openRun;
        });
    }

    @Override
    public OpenRun restart(OpenRun finished) throws Unavailable {
        RunHeader heading = ((SavedRun) finished).history().header();
        Mode mode = heading.mode();
        return orUnavailable(() -> {
            Mode again = new Mode(mode.practice(), mode.daily(), mode.daily() != null);
            return home.start(heading.start().dungeon(), again, heading.source(), null);
        });
    }

    @Override
    public OpenRun daily() throws Unavailable {
        if (home.isPlayingDaily()) {
            throw new Unavailable("you are playing today's daily now");
        }
        return orUnavailable(() -> home.daily(false, null));
    }

    @Override
    public OpenRun load(Entry entry) throws Unavailable {
        try {
            Path file = listed.get(entry.name());
            return home.load(file != null ? file : home.shelf.find(entry.name()), false, null);
        } catch (BadFileException e) {
            throw new Unavailable(entry.name() + ": " + e.problem());
        }
    }

    @Override
    public List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        try {
            for (Listing listing : Listing.of(home.shelf)) {
                if (!home.isPlaying(listing.item().file())) {
                    listed.put(listing.name(), listing.item().file());
                    entries.add(new Entry(listing.name(), listing.summary()));
                }
            }
        } catch (BadFileException e) {
            home.warn(e.getMessage());
        }
        return entries;
    }

    @Override
    public List<String> scores() {
        try {
            return ScoreTable.lines(home.scores.all(), SCORES_SHOWN);
        } catch (BadFileException e) {
            return List.of("The score table could not be read: " + e.problem());
        }
    }

    @Override
    public Spellbook spellbook() {
        return Background.await(home.loadWords(), RuntimeException.class);
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public void keep(Settings changed) throws Unavailable {
        settings = changed;
        try {
            home.config.keepSettings(changed.entries());
        } catch (BadFileException e) {
            throw new Unavailable("The settings were not saved: " + e.problem());
        }
    }

    @Override
    public Keymap keymap() {
        return keymap;
    }

    @Override
    public boolean firstTime(String hint) {
        if (hintsSeen == null) {
            hintsSeen = new HashSet<>(home.config.hintsSeen());
        }
        boolean first = hintsSeen.add(hint);
        if (first) {
            home.config.markSeen(hint);
        }
        return first;
    }

    private interface Request<T> {
        T meet() throws BadFileException, Unavailable;
    }

    /** The menus know nothing of files, so a bad one reaches them as its message. */
    private static <T> T orUnavailable(Request<T> request) throws Unavailable {
        try {
            return request.meet();
        } catch (BadFileException e) {
            throw new Unavailable(e.getMessage());
        }
    }
}
