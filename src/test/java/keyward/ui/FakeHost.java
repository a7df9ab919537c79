package keyward.ui;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import keyward.content.heroes.HeroClass;
import keyward.content.heroes.Heroes;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.generation.Shape;
import keyward.history.Career;
import keyward.history.PastRun;
import keyward.random.Seed;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Mode;
import keyward.run.Recording;
import keyward.run.Spellbook;
import keyward.words.Dictionary;

/** A machine with no disk. */
public final class FakeHost implements Host {
    private static final Spellbook SPELLBOOK = new Spellbook(Dictionary.shipped());

    public Settings settings = Settings.DEFAULT;
    public Keymap keymap = Keymap.of(Map.of());
    public List<Entry> entries = List.of(new Entry("broken.json", "a dungeon file", Entry.Kind.FILE, ""));
    public final List<String> edits = new ArrayList<>();
    private HeroClass hero = Heroes.DEFAULT;
    private final Set<String> hinted = new HashSet<>();

    @Override
    public OpenRun start(Seed seed) {
        return new FakeRun(Game.start(Dungeon.generated(seed == null ? Seed.of(1) : seed, Generator.STANDARD)));
    }

    @Override
    public OpenRun start(Difficulty difficulty, boolean practice) {
        Dungeon dungeon = Dungeon.generated(Seed.of(1), new Generator(Shape.STANDARD, difficulty));
        return new FakeRun(practice ? Mode.PRACTICE : Mode.ORDINARY, Game.start(dungeon, hero));
    }

    @Override
    public List<Difficulty> difficulties() {
        return List.of(Difficulty.STANDARD, new Difficulty("harsh", 3, 130, 22));
    }

    @Override
    public OpenRun tutorial() {
        return start(Difficulty.STANDARD, true);
    }

    @Override
    public OpenRun restart(OpenRun finished) {
        return new FakeRun(Game.start(finished.run().game().dungeon()));
    }

    @Override
    public OpenRun daily() {
        return start(Seed.parse("daily"));
    }

    @Override
    public PuzzleSet campaign() {
        return new PuzzleSet() {
            @Override
            public List<PuzzleSet.Entry> entries() throws Unavailable {
                throw new Unavailable("there are no puzzles here");
            }

            @Override
            public OpenRun open(int number) throws Unavailable {
                throw new Unavailable("there are no puzzles here");
            }
        };
    }

    @Override
    public OpenRun dailyPuzzle() throws Unavailable {
        throw new Unavailable("there is no calendar here");
    }

    @Override
    public OpenRun load(Entry entry) throws Unavailable {
        throw new Unavailable(entry.name() + " ends early");
    }

    @Override
    public List<Entry> entries() {
        return entries;
    }

    @Override
    public void label(Entry entry, String label) {
        edits.add("label " + entry.name() + " " + label);
    }

    @Override
    public void rename(Entry entry, String name) {
        edits.add("rename " + entry.name() + " " + name);
    }

    @Override
    public void delete(Entry entry) {
        edits.add("delete " + entry.name());
    }

    @Override
    public Spellbook spellbook() {
        return SPELLBOOK;
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public void keep(Settings changed) {
        settings = changed;
    }

    @Override
    public Keymap keymap() {
        return keymap;
    }

    @Override
    public boolean firstTime(String hint) {
        return hinted.add(hint);
    }

    @Override
    public int openRank() {
        return 1;
    }

    @Override
    public HeroClass hero() {
        return hero;
    }

    @Override
    public void playAs(HeroClass chosen) {
        hero = chosen;
    }

    public final Career career = new Career();
    public Recording replay;

    @Override
    public Career career() {
        return career;
    }

    @Override
    public Recording replay(PastRun run) throws Unavailable {
        if (replay == null) {
            throw new Unavailable("its save is gone");
        }
        return replay;
    }
}
