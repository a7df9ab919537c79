package keyward.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import keyward.content.words.TrueWord;
import keyward.rules.Feature;
import keyward.rules.Mood;
import keyward.rules.State;
import keyward.spell.Link;
import keyward.spell.Rack;
import keyward.spell.Spell;
import keyward.spell.Targets;
import keyward.spell.ThreadSearch;
import keyward.words.Automaton;
import keyward.words.Dictionary;
import org.jspecify.annotations.Nullable;

/** Holds a game up against a dictionary: which threads a typed word can take, and which words there are to find. */
public final class Spellbook {
    private final Dictionary dictionary;

    public Spellbook(Dictionary dictionary) {
        this.dictionary = dictionary;
    }

    public Dictionary dictionary() {
        return dictionary;
    }

    public static Targets targets(Game game) {
        return new Targets(game.floor().grid(), game.view().seen(), Casting.caster(game));
    }

    /** The threads that the start of a word can take, whatever follows. */
    public static List<List<Link>> starts(Game game, String start) {
        Targets targets = new Targets(
                game.floor().grid(), game.view().seen(), Casting.caster(game).midWord());
        return start.isEmpty()
                ? List.of(List.of())
                : ThreadSearch.threads(targets, game.hero().rack(), start, 0);
    }

    /** Why a cast cannot be played now, or null if it can. A learnt true word needs no dictionary. */
    public @Nullable Refusal check(Game game, Command.Cast cast) {
        Refusal refusal = CommandCheck.refusal(game, cast);
        boolean aboutLetters = refusal == null || refusal == Refusal.NOT_IN_RACK;
        if (aboutLetters && game.hero().trueWord(cast.word()) == null && !dictionary.contains(cast.word())) {
            return Refusal.NOT_A_WORD;
        }
        return refusal == null && game.preview(cast) == null ? Refusal.NO_TARGET : refusal;
    }

    /** The ways to cast a word that have different results, best first. No dictionary is asked. */
    public static List<CastOption> threads(Game game, String word) {
        List<List<Link>> threads = game.hero().trueWord(word) != null
                ? List.of(List.of())
                : ThreadSearch.threads(targets(game), game.hero().rack(), word, 0);
        Set<State> results = new HashSet<>();
        return threads.stream()
                .flatMap(thread -> Stream.ofNullable(CastOption.of(game, new Command.Cast(word, thread))))
                .sorted(CastOption.BEST_FIRST)
                .filter(option -> results.add(option.step().state()))
                .toList();
    }

    /** A word with its best thread, or with none if it has none, in which case {@link #check} says why. */
    public static Command.Cast cast(Game game, String word) {
        List<CastOption> options = threads(game, word);
        return options.isEmpty()
                ? new Command.Cast(word, List.of())
                : options.get(0).command();
    }

    /** Whether the rack and the monsters in view can still finish a word that starts so and that could be cast. */
    public boolean canComplete(Game game, String prefix) {
        for (TrueWord word : game.hero().words()) {
            if (word.word().startsWith(prefix) && !threads(game, word.word()).isEmpty()) {
                return true;
            }
        }
        Targets targets = targets(game);
        List<String> found = new ArrayList<>();
        for (Automaton words : dictionary.accepted()) {
            ThreadSearch.visit(targets, game.hero().rack(), words, prefix, spelling -> {
                if (usable(game, spelling) && dictionary.contains(spelling.word())) {
                    found.add(spelling.word());
                }
                return found.isEmpty();
            });
        }
        return !found.isEmpty();
    }

    private static boolean usable(Game game, ThreadSearch spelling) {
        return spelling.length() >= Spell.MIN_LENGTH
                && spelling.heeded()
                && (spelling.struck() != 0 || Vaults.openedBy(game, spelling.word()) != null)
                && !game.hero().hasCast(spelling.word());
    }

    /** Whether a common word is an ordinary one that the player may still cast. */
    private boolean fresh(Game game, String word) {
        return !game.hero().hasCast(word) && game.hero().trueWord(word) == null && dictionary.isKept(word);
    }

    /** Visits each spelling of each common word whose length allows it. */
    private void visitCommon(Game game, Targets targets, Consumer<ThreadSearch> visitor) {
        ThreadSearch.visit(targets, game.hero().rack(), dictionary.common(), "", spelling -> {
            if (spelling.length() >= Spell.MIN_LENGTH && spelling.heeded()) {
                visitor.accept(spelling);
            }
            return true;
        });
    }

    /**
     * What Tab offers: for each monster in view the plainest common word that strikes it, those awake and near first,
     * and then any true word that can be cast. One that would let the player be hurt comes after those that would not. It never looks for a vault's answer.
     */
    public List<CastOption> plainest(Game game) {
        Targets targets = targets(game);
        Map<Integer, String> words = new TreeMap<>();
        ThreadSearch.visitSingles(targets, game.hero().rack(), dictionary.common(), spelling -> {
            if (spelling.struck() == 0 || !spelling.heeded()) {
                return true;
            }
            int target = Long.numberOfTrailingZeros(spelling.struck());
            int urgency = target + (targets.monsters().get(target).mood() == Mood.ASLEEP ? Long.SIZE : 0);
            String plainest = words.get(urgency);
            if ((plainest == null
                            || (spelling.length() <= plainest.length()
                                    && Rack.PLAINEST_FIRST.compare(spelling.word(), plainest) < 0))
                    && fresh(game, spelling.word())
                    && Vaults.openedBy(game, spelling.word()) == null) {
                words.put(urgency, spelling.word());
            }
            return true;
        });
        return Stream.concat(
                        words.values().stream().distinct(),
                        game.hero().words().stream().map(TrueWord::word))
                .flatMap(word -> threads(game, word).stream().limit(1))
                .sorted(Comparator.comparingInt(option -> option.step().harm()))
                .toList();
    }

    /** The best common words, best first: one for each length and set of monsters, and only so many. */
    public List<CastOption> best(Game game, int most) {
        Targets targets = targets(game);
        if (targets.monsters().isEmpty() && Vaults.inReach(game).isEmpty()) {
            return List.of();
        }
        Shortlist shortlist = new Shortlist(game, targets, most, word -> fresh(game, word));
        visitCommon(game, targets, shortlist::consider);
        Set<String> listed = new HashSet<>();
        return shortlist.casts().stream()
                .flatMap(cast -> Stream.ofNullable(CastOption.of(game, cast)))
                .sorted(CastOption.BEST_FIRST)
                .filter(option -> listed.add(option.word()))
                .limit(most)
                .toList();
    }

    /** How many common words would open a vault in reach now. */
    public int vaultAnswers(Game game) {
        Set<String> answers = new HashSet<>();
        List<Feature> vaults = Vaults.inReach(game);
        if (!vaults.isEmpty()) {
            visitCommon(game, targets(game), spelling -> {
                if (Vaults.anyFits(vaults, spelling) && fresh(game, spelling.word())) {
                    answers.add(spelling.word());
                }
            });
        }
        return answers.size();
    }
}
