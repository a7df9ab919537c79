package keyward.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import keyward.content.words.TrueWord;
import keyward.content.words.TrueWords;
import keyward.generation.Carvings;
import keyward.random.Rng;
import keyward.rules.Maps;
import keyward.rules.Scene;
import keyward.spell.LetterBag;
import keyward.words.Dictionary;
import org.junit.jupiter.api.Test;

class SpellbookTest {

    private static final Dictionary WORDS = Dictionary.shipped();
    private static final Spellbook BOOK = new Spellbook(WORDS);

    private static Refusal check(Spellbook book, Game game, String word) {
        return book.check(game, Spellbook.cast(game, word));
    }

    private static List<String> words(List<CastOption> options) {
        return options.stream().map(CastOption::word).toList();
    }

    @Test
    void onlyADictionaryWordWithAThreadPasses() {
        Game game = Scene.of("@:r").holding("ates").game();
        assertNull(check(BOOK, game, "art"));
        assertEquals(Refusal.NOT_A_WORD, check(BOOK, game, "trs"));
        assertEquals(Refusal.NO_TARGET, check(BOOK, game, "tea"));
        assertEquals(Refusal.NOT_IN_RACK, check(BOOK, game, "rot"));
    }

    @Test
    void aLearntTrueWordOutlivesItsRemovalFromTheDictionary() {
        Spellbook without = new Spellbook(WORDS.with(List.of(), List.of("wall", "law")));
        assertNull(check(
                without, Scene.of("@.").holding("", TrueWords.named("wall")).game(), "wall"));
        Game game = Scene.of("@:a").holding("wll").game();
        assertEquals(Refusal.NOT_A_WORD, check(without, game, "wall"));
        assertEquals(List.of("law", "wall"), words(BOOK.best(game, 9)));
        assertEquals(List.of(), without.best(game, 9));
    }

    @Test
    void aPrefixIsLiveWhileItCanStillBecomeAWordThatStrikes() {
        Game game = Scene.of("@::r").holding("ates").game();
        assertTrue(BOOK.canComplete(game, "st"));
        assertFalse(BOOK.canComplete(game, "ra"));
        assertFalse(BOOK.canComplete(game, "to"));
    }

    @Test
    void tabOffersAPlainWordForEachMonsterAndTheBestWordStrikesThemAll() {
        Game game = Scene.of("@:R:t").holding("aegs").game();
        assertEquals(List.of("are", "east"), words(BOOK.plainest(game)));
        CastOption best = BOOK.best(game, 1).get(0);
        assertEquals(
                List.of(2, 2, 6),
                List.of(best.struck(), best.slain(), best.word().length()));
        assertNull(BOOK.check(game, best.command()));
    }

    @Test
    void aWordThatHasBeenCastIsNotOfferedAgain() {
        Game game = Scene.of("@:R::r").holding("aeae").play("cast are").game();
        assertFalse(words(BOOK.best(game, 9)).contains("are"));
    }

    @Test
    void aVaultCountsItsAnswersAndTabGivesNone() {
        Game game = Scene.of("@$", "_a_e").holding("rate").game();
        assertEquals(List.of(), BOOK.plainest(game));
        assertEquals(
                WORDS.commonFromRack("rate").stream()
                        .filter(word -> word.matches(".a.e"))
                        .count(),
                BOOK.vaultAnswers(game));
    }

    @Test
    void theBestMissedWordBeatsWhatWasCast() {
        Game game = Scene.of("@:r:t").holding("aeg").game();
        MissedWord missed = MissedWord.among(List.of(Maps.turn(game, Spellbook.cast(game, "are"))), BOOK);
        assertEquals(50, missed.option().points());
        assertNull(MissedWord.among(List.of(Maps.turn(game, Spellbook.cast(game, "great"))), BOOK));
    }

    @Test
    void everyVaultPatternCanOftenButNotAlwaysBeSolvedWithAFreshRack() {
        List<List<String>> racks = IntStream.range(0, 400)
                .mapToObj(seed -> WORDS.commonFromRack(LetterBag.draw("", 7, new Rng(seed))))
                .toList();
        for (String pattern : Carvings.VAULT_PATTERNS) {
            List<String> answers = racks.stream()
                    .flatMap(words -> words.stream()
                            .filter(word -> Vaults.fits(pattern, word))
                            .limit(1))
                    .toList();
            assertTrue(answers.size() >= 100 && answers.size() <= 300, pattern + " " + answers.size());
            Game game = Scene.of("@$", pattern).holding(answers.get(0)).game();
            assertEquals(
                    1,
                    Maps.turn(game, BOOK.best(game, 1).get(0).command())
                            .after()
                            .tally()
                            .vaults());
        }
    }

    @Test
    void everyTrueWordIsCommon() {
        for (TrueWord word : TrueWords.ALL) {
            assertTrue(WORDS.commonFromRack(word.word()).contains(word.word()), word.word());
        }
    }
}
