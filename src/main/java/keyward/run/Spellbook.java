package keyward.run;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import keyward.content.boons.Boon;
import keyward.content.words.TrueWord;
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

    public static Targets targets(Game game) {
        return new Targets(game.floor().grid(), game.view().seen());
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

    /** Visits each spelling of each common word that could be cast and is not a true word. */
    private void visitCommon(
            Game game, Targets targets, Predicate<ThreadSearch> wanted, Consumer<ThreadSearch> visitor) {
        boolean vault = !Vaults.inReach(game).isEmpty();
        if (targets.monsters().isEmpty() && !vault) {
            return;
        }
        ThreadSearch.visit(targets, game.hero().rack(), dictionary.common(), "", spelling -> {
            if ((vault || spelling.struck() != 0)
                    && wanted.test(spelling)
                    && usable(game, spelling)
                    && game.hero().trueWord(spelling.word()) == null
                    && dictionary.isKept(spelling.word())) {
                visitor.accept(spelling);
            }
            return true;
        });
    }

    /**
     * What Tab offers: for each monster in view the plainest common word that strikes it, those awake and near first,
     * and then any true word that can be cast. It never looks for a vault's answer.
     */
    public List<CastOption> plainest(Game game) {
        Targets targets = targets(game);
        Map<Integer, String> words = new TreeMap<>();
        visitCommon(game, targets, spelling -> Long.bitCount(spelling.struck()) == 1, spelling -> {
            int target = Long.numberOfTrailingZeros(spelling.struck());
            int urgency = target + (targets.monsters().get(target).mood() == Mood.ASLEEP ? Long.SIZE : 0);
            if (Vaults.openedBy(game, spelling.word()) == null) {
                words.merge(
                        urgency,
                        spelling.word(),
                        (one, other) -> Rack.PLAINEST_FIRST.compare(one, other) <= 0 ? one : other);
            }
        });
        return Stream.concat(
                        words.values().stream().distinct(),
                        game.hero().words().stream().map(TrueWord::word))
                .flatMap(word -> threads(game, word).stream().limit(1))
                .toList();
    }

    /** The best common words, best first: one for each length and set of monsters, and only so many. */
    public List<CastOption> best(Game game, int most) {
        Targets targets = targets(game);
        List<Boon> boons = game.hero().distinctBoons();
        Map<Long, Spell> strongest = new LinkedHashMap<>();
        ToIntFunction<Spell> strength = spell -> 100 * (Vaults.openedBy(game, spell.word()) == null ? 0 : 1)
                + spell.damage()
                + spell.stun()
                + spell.healing()
                + spell.draws()
                - spell.cost().length();
        visitCommon(
                game,
                targets,
                spelling -> true,
                spelling -> strongest.merge(
                        spelling.struck() * Byte.MAX_VALUE + spelling.length(),
                        Spell.of(spelling.word(), spelling.thread(), boons),
                        (one, other) -> strength.applyAsInt(one) >= strength.applyAsInt(other) ? one : other));
        // A preview costs far more than a spell, and a word that strikes two fewer than the best is never the best.
        int widest = strongest.values().stream()
                .mapToInt(spell -> spell.thread().size())
                .max()
                .orElse(0);
        Set<String> listed = new HashSet<>();
        return strongest.values().stream()
                .filter(spell -> spell.thread().size() >= widest - 1 || Vaults.openedBy(game, spell.word()) != null)
                .flatMap(
                        spell -> Stream.ofNullable(CastOption.of(game, new Command.Cast(spell.word(), spell.thread()))))
                .sorted(CastOption.BEST_FIRST)
                .filter(option -> listed.add(option.word()))
                .limit(most)
                .toList();
    }

    /** How many common words would open a vault in reach now. */
    public int vaultAnswers(Game game) {
        Set<String> answers = new HashSet<>();
        visitCommon(
                game,
                targets(game),
                spelling -> Vaults.openedBy(game, spelling.word()) != null,
                spelling -> answers.add(spelling.word()));
        return answers.size();
    }
}
