package keyward.history;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import keyward.content.heroes.Heroes;
import keyward.content.monsters.Monsters;
import keyward.content.ranks.Ranks;
import keyward.rules.Kind;
import keyward.rules.Rules;
import org.jspecify.annotations.Nullable;

/** What a player's finished runs add up to. Adding a run takes the same time however many came before. */
public final class Career {
    /** Runs that can be compared: those of one hero and rank, under one version of the rules, ranked or not. */
    public record Group(int rules, boolean ranked, String hero, int rank) {}

    /** A count, and the run that best shows it: a word's highest score, or the latest run with a killer or a monster. */
    public static final class Entry {
        private int count;
        private int points;
        private PastRun run;

        private Entry(PastRun run) {
            this.run = run;
        }

        public int count() {
            return count;
        }

        /** The most that a word has scored. */
        public int points() {
            return points;
        }

        public PastRun run() {
            return run;
        }
    }

    private static final Comparator<Group> NEWEST_AND_HARDEST = Comparator.comparingInt((Group group) -> -group.rules)
            .thenComparing(group -> !group.ranked)
            .thenComparing(Group::hero)
            .thenComparingInt(group -> -group.rank);

    final Set<String> featWords = new LinkedHashSet<>();
    final Set<String> featKinds = new LinkedHashSet<>();
    final Set<String> winningHeroes = new LinkedHashSet<>();

    /** The highest rank won in a ranked run, or -1. */
    int highestWon = -1;

    private final List<PastRun> runs = new ArrayList<>();
    private final Standing ranked = new Standing();
    private final Map<Group, Standing> groups = new TreeMap<>(NEWEST_AND_HARDEST);
    private final Map<String, Entry> killers = new LinkedHashMap<>();
    private final Map<String, Entry> lexicon = new LinkedHashMap<>();
    private final Map<String, Entry> bestiary = new LinkedHashMap<>();
    private final Map<Feat, PastRun> feats = new EnumMap<>(Feat.class);
    private final Map<String, News> news = new LinkedHashMap<>();

    /** Adds the run that ended next. */
    public void add(PastRun run) {
        runs.add(run);
        Standing group = groups.computeIfAbsent(
                new Group(run.rules(), run.ranked(), run.hero(), run.rank()), key -> new Standing());
        boolean bestScore =
                run.ranked() && group.runs() > 0 && run.score() > group.best().score();
        group.add(run);
        boolean opens = run.ranked() && run.won() && run.rank() > highestWon;
        highestWon = opens ? run.rank() : highestWon;
        if (run.ranked() && run.rules() == Rules.VERSION) {
            ranked.add(run);
            if (run.won() && !run.hero().equals(Heroes.NONE.id())) {
                winningHeroes.add(run.hero());
            }
        }
        if (!run.facts().killer().isEmpty()) {
            count(killers, run.facts().killer(), 1, run);
        }
        int words = addWords(run);
        List<String> monsters = addMonsters(run);
        int rank = opens && run.rank() < Ranks.ALL.size() ? run.rank() + 1 : 0;
        news.put(run.id(), new News(rank, addFeats(run), monsters, words, bestScore));
    }

    private static void count(Map<String, Entry> entries, String name, int more, PastRun run) {
        Entry entry = entries.computeIfAbsent(name, key -> new Entry(run));
        entry.count += more;
        entry.run = run;
    }

    /** Returns how many were new. */
    private int addWords(PastRun run) {
        int known = lexicon.size();
        run.facts().words().forEach((word, points) -> {
            Entry entry = lexicon.computeIfAbsent(word, key -> new Entry(run));
            entry.count++;
            if (points > entry.points) {
                entry.points = points;
                entry.run = run;
            }
            if (run.facts().earnsFeats() && featWords.size() < Feat.LEXICOGRAPHER.target()) {
                featWords.add(word);
            }
        });
        return lexicon.size() - known;
    }

    /** Returns those that were new. */
    private List<String> addMonsters(PastRun run) {
        List<String> fresh = new ArrayList<>();
        run.facts().slain().forEach((kind, slain) -> {
            if (!bestiary.containsKey(kind)) {
                fresh.add(kind);
            }
            count(bestiary, kind, slain, run);
            if (run.facts().earnsFeats() && !featKinds.contains(kind) && Monsters.named(kind) != null) {
                featKinds.add(kind);
            }
        });
        return fresh;
    }

    private List<Feat> addFeats(PastRun run) {
        List<Feat> fresh = new ArrayList<>();
        for (Feat feat : Feat.values()) {
            if (!feats.containsKey(feat)
                    && (run.facts().feats().contains(feat.id()) || feat.progress(this) >= feat.target())) {
                feats.put(feat, run);
                fresh.add(feat);
            }
        }
        return fresh;
    }

    /** Oldest first. */
    public List<PastRun> runs() {
        return Collections.unmodifiableList(runs);
    }

    public int wins() {
        return groups.values().stream().mapToInt(Standing::wins).sum();
    }

    /** The ranked runs under the present rules, whatever their hero and rank. */
    public Standing ranked() {
        return ranked;
    }

    public Map<Group, Standing> groups() {
        return Collections.unmodifiableMap(groups);
    }

    /** How many runs each monster or terrain has ended, the most first. */
    public List<Map.Entry<String, Entry>> killers() {
        return sorted(killers, Entry::count);
    }

    /** In how many runs each word was cast, the highest scoring first. */
    public List<Map.Entry<String, Entry>> lexicon() {
        return sorted(lexicon, Entry::points);
    }

    private static List<Map.Entry<String, Entry>> sorted(Map<String, Entry> entries, ToIntFunction<Entry> by) {
        List<Map.Entry<String, Entry>> list = new ArrayList<>(entries.entrySet());
        list.sort((one, other) -> Integer.compare(by.applyAsInt(other.getValue()), by.applyAsInt(one.getValue())));
        return list;
    }

    /** How many of a kind have been slain, or null if it has not been met. */
    public @Nullable Entry met(Kind kind) {
        return bestiary.get(kind.id());
    }

    public int deathsTo(Kind kind) {
        Entry entry = killers.get(kind.id());
        return entry == null ? 0 : entry.count;
    }

    /** The run that earned a feat, or null. */
    public @Nullable PastRun earned(Feat feat) {
        return feats.get(feat);
    }

    /** What the run with an ID added, or null if it is not here. */
    public @Nullable News news(String id) {
        return news.get(id);
    }
}
