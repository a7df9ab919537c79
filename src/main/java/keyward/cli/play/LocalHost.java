package keyward.cli.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import keyward.content.heroes.HeroClass;
import keyward.content.heroes.Heroes;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.history.Career;
import keyward.history.PastRun;
import keyward.random.Seed;
import keyward.run.Mode;
import keyward.run.Recording;
import keyward.run.Spellbook;
import keyward.storage.BadFileException;
import keyward.storage.disk.FolderItem;
import keyward.storage.disk.SaveFolder;
import keyward.storage.disk.Scores;
import keyward.ui.Host;
import keyward.ui.Keymap;
import keyward.ui.OpenRun;
import keyward.ui.PuzzleSet;
import keyward.ui.Settings;
import org.jspecify.annotations.Nullable;

/** What the menus ask for, met from the home folder. */
final class LocalHost implements Host {

    private final Home home;
    private final RunOpener runs;
    private final Keymap keymap;
    private final Map<String, FolderItem> listed = new HashMap<>();
    private Settings settings;
    private @Nullable Spellbook spellbook;
    private @Nullable Set<String> hintsSeen;

    LocalHost(Home home, RunOpener runs, Settings settings) throws BadFileException {
        this.home = home;
        this.runs = runs;
        this.settings = settings;
        keymap = home.config.keys(Keymap::of);
    }

    @Override
    public OpenRun start(@Nullable Seed seed) throws Unavailable {
        return orUnavailable(() -> runs.generate(seed, home.config.game().playable(), Mode.ORDINARY, null));
    }

    @Override
    public OpenRun start(Difficulty difficulty, boolean practice) throws Unavailable {
        return orUnavailable(() -> runs.generate(
                null,
                new Generator(home.config.game().playable().shape(), difficulty),
                practice ? Mode.PRACTICE : Mode.ORDINARY,
                null));
    }

    @Override
    public List<Difficulty> difficulties() throws Unavailable {
        return orUnavailable(() -> home.config.game().presets().values().stream()
                .sorted(Comparator.comparingInt(preset -> -preset.health()))
                .toList());
    }

    @Override
    public OpenRun tutorial() throws Unavailable {
        return orUnavailable(() -> {
            OpenRun openRun = runs.load(SaveFolder.sample("tutorial"), true, null);
            hintsSeen = new HashSet<>();
            return openRun;
        });
    }

    @Override
    public OpenRun restart(OpenRun finished) throws Unavailable {
        return orUnavailable(() -> runs.again((SavedRun) finished));
    }

    @Override
    public OpenRun daily() throws Unavailable {
        if (runs.isPlayingDaily()) {
            throw new Unavailable("you are playing today's daily now");
        }
        return orUnavailable(() -> runs.daily(home.environment.today(), false, null));
    }

    @Override
    public PuzzleSet campaign() {
        return runs.campaign;
    }

    @Override
    public OpenRun dailyPuzzle() throws Unavailable {
        return runs.campaign.daily(home.environment.today());
    }

    @Override
    public OpenRun load(Entry entry) throws Unavailable {
        try {
            return runs.load(item(entry).file(), false, null);
        } catch (BadFileException e) {
            throw new Unavailable(entry.name() + ": " + e.problem());
        }
    }

    private FolderItem item(Entry entry) {
        return Objects.requireNonNull(listed.get(entry.name()));
    }

    @Override
    public void label(Entry entry, String label) throws Unavailable {
        edit(keeper -> keeper.label(item(entry), label));
    }

    @Override
    public void rename(Entry entry, String name) throws Unavailable {
        edit(keeper -> keeper.rename(item(entry), name));
    }

    @Override
    public void delete(Entry entry) throws Unavailable {
        edit(keeper -> keeper.delete(item(entry)));
    }

    private interface Edit {
        void make(SaveKeeper keeper) throws BadFileException;
    }

    private void edit(Edit edit) throws Unavailable {
        try {
            edit.make(new SaveKeeper(home));
        } catch (BadFileException e) {
            throw new Unavailable(e.problem());
        }
    }

    @Override
    public List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        try {
            for (Listing listing : Listing.of(home.saves)) {
                if (!runs.isPlaying(listing.item().file())) {
                    listed.put(listing.name(), listing.item());
                    entries.add(
                            new Entry(listing.name(), listing.summary(), listing.kind(home.saves), listing.label()));
                }
            }
        } catch (BadFileException e) {
            home.warnings.add(e.getMessage());
        }
        return entries;
    }

    @Override
    public Career career() throws Unavailable {
        Scores.Table table = orUnavailable(() -> home.scorekeeper.table(!home.readOnly));
        Optional.ofNullable(ScoreTable.damage(table)).ifPresent(home.warnings::add);
        return home.scorekeeper.career(table.runs());
    }

    @Override
    public Recording replay(PastRun run) throws Unavailable {
        Recording recording = home.scorekeeper.find(run.id());
        if (recording == null) {
            throw new Unavailable("that run's save is gone or damaged, so it has no replay.");
        }
        return recording;
    }

    @Override
    public Spellbook spellbook() {
        if (spellbook == null) {
            spellbook = new Spellbook(home.words());
        }
        return spellbook;
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public void keep(Settings changed) throws Unavailable {
        settings = changed;
        try {
            if (!home.readOnly) {
                home.config.settings().write(changed.entries(), Settings::of);
            }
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
            hintsSeen = new HashSet<>(home.config.hints().read());
        }
        boolean first = hintsSeen.add(hint);
        if (first && !home.readOnly) {
            home.config.hints().add(hint);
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

    @Override
    public int openRank() {
        return home.ranking.openRank();
    }

    @Override
    public HeroClass hero() {
        return Objects.requireNonNullElse(runs.hero, Heroes.DEFAULT);
    }

    @Override
    public void playAs(HeroClass hero) {
        runs.hero = hero;
    }
}
