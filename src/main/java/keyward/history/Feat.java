package keyward.history;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import keyward.content.heroes.Heroes;
import keyward.content.monsters.Monsters;
import keyward.content.ranks.Ranks;
import keyward.rules.Event;
import keyward.run.Status;
import keyward.run.Turn;

/** Something to try. It opens nothing, so no seed's meaning depends on it. Its name is stored, so keep that as it is. */
public enum Feat {
    HAT_TRICK(
            "Slay three monsters with one word.", cast(turn -> slainByWord(turn).count() >= 3)),
    STRING_OF_PEARLS(
            "Lay one word through five monsters.",
            cast(turn -> Chronicle.cast(turn).thread().size() >= 5)),
    MOUTHFUL("Cast a word of seven letters or more.", word(word -> word.length() >= 7)),
    JAWBREAKER("Cast a word of ten letters or more.", word(word -> word.length() >= 10)),
    BORROWED_WORDS(
            "Cast a word whose every letter is lent by a monster.",
            cast(turn -> Chronicle.cast(turn).thread().size()
                    == Chronicle.cast(turn).word().length())),
    AWKWARD_SQUAD("Cast a word with two of J, Q, X and Z.", word(word -> word.matches(".*[jqxz].*[jqxz].*"))),
    THERE_AND_BACK(
            "Cast a word that reads the same backwards.",
            word(word -> word.contentEquals(new StringBuilder(word).reverse()))),
    RESHUFFLE("Cast two anagrams of five letters or more in one run.", Feat::hasAnagrams),
    FAMOUS_LAST_WORDS(
            "Slay two monsters with one word at 1 health.",
            cast(turn -> turn.before().health() == 1 && slainByWord(turn).count() >= 2)),
    FULL_STOP(
            "Finish a boss with a word.",
            cast(turn -> turn.events().contains(new Event.DoorUnbarred())
                    && slainByWord(turn).anyMatch(slain -> slain.kind().boss()))),
    CROSSFIRE("Have monsters slay two of their own in one turn.", run -> run.mostCrossfire >= 2),
    MIND_THE_GAP("See three monsters go over an edge in one run.", run -> run.falls >= 3),
    LOCKSMITH("Open three vaults in one run.", run -> run.end.tally().vaults() >= 3),
    TIPTOE("Leave floor 3, or a deeper one, with nothing slain on it.", run -> run.deepestSpared >= 3),
    NOT_A_SCRATCH(
            "Leave the first four floors unhurt.",
            run -> run.end.visits().stream()
                            .limit(4)
                            .filter(visit -> visit.cleared() && visit.damage() == 0)
                            .count()
                    == 4),
    DAYLIGHT("Win, at any difficulty.", won(run -> true)),
    BY_A_THREAD("Win with 1 health left.", won(run -> run.end.health() == 1)),
    NO_SMALL_TALK(
            "Win with no word of three letters.",
            won(word(word -> word.length() == 3).negate())),
    TRAVELLING_LIGHT("Win after passing three offers of boons.", won(run -> run.passes >= 3)),
    LEXICOGRAPHER("Cast 250 different words, over all your runs.", career -> career.featWords.size(), 250),
    NATURALIST("Meet every monster and boss.", career -> career.featKinds.size(), Monsters.ALL.size()),
    FULL_CAST("Win a ranked run as every hero.", career -> career.winningHeroes.size(), Heroes.ALL.size()),
    ON_A_ROLL("Win three ranked runs in a row.", career -> career.ranked().bestStreak(), 3),
    SUMMIT("Win a ranked run at the highest rank.", career -> Math.max(0, career.highestWon), Ranks.ALL.size());

    private final String goal;
    private final int target;

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas hold no state.
    private final Predicate<Chronicle> inRun;

    @SuppressWarnings("ImmutableEnumChecker")
    private final ToIntFunction<Career> progress;

    /** A feat of one run. */
    Feat(String goal, Predicate<Chronicle> inRun) {
        this.goal = goal;
        this.inRun = inRun;
        progress = career -> 0;
        target = 1;
    }

    /** A feat that many runs add to. */
    Feat(String goal, ToIntFunction<Career> progress, int target) {
        this.goal = goal;
        this.progress = progress;
        this.target = target;
        inRun = run -> false;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String goal() {
        return goal;
    }

    /** What {@link #progress} must reach. It is 1 for a feat of one run. */
    public int target() {
        return target;
    }

    public int progress(Career career) {
        return progress.applyAsInt(career);
    }

    boolean metIn(Chronicle run) {
        return inRun.test(run);
    }

    private static Predicate<Chronicle> cast(Predicate<Turn> test) {
        return run -> run.casts.stream().anyMatch(test);
    }

    private static Predicate<Chronicle> word(Predicate<String> test) {
        return cast(turn -> test.test(Chronicle.cast(turn).word()));
    }

    private static Predicate<Chronicle> won(Predicate<Chronicle> test) {
        return run -> run.end.status() == Status.WON && test.test(run);
    }

    private static Stream<Event.Slain> slainByWord(Turn turn) {
        return turn.events().stream()
                .filter(Event.Slain.class::isInstance)
                .map(Event.Slain.class::cast)
                .filter(slain -> slain.cause().player());
    }

    private static boolean hasAnagrams(Chronicle run) {
        List<String> words = run.end.hero().cast().stream()
                .filter(word -> word.length() >= 5)
                .toList();
        return words.stream()
                        .map(word -> word.chars().sorted().boxed().toList())
                        .distinct()
                        .count()
                < words.size();
    }
}
