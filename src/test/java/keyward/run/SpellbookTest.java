package keyward.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.regex.Pattern;
import keyward.content.words.TrueWord;
import keyward.content.words.TrueWords;
import keyward.generation.Carvings;
import keyward.rules.Maps;
import keyward.rules.Scene;
import keyward.words.Dictionary;
import org.junit.jupiter.api.Test;

class SpellbookTest {

    private static final Dictionary WORDS = Dictionary.shipped();
    private static final Spellbook BOOK = new Spellbook(WORDS);

    @Test
    void onlyADictionaryWordWithATargetPasses() {
        Game game = Scene.of("@:r").holding("rates").game();
        assertNull(BOOK.check(game, "art"));
        assertEquals(Refusal.NOT_A_WORD, BOOK.check(game, "rts"));
        assertEquals(Refusal.NO_TARGET, BOOK.check(game, "tea"));
        assertEquals(Refusal.NOT_IN_RACK, BOOK.check(game, "rot"));
    }

    @Test
    void aLearntTrueWordOutlivesItsRemovalFromTheDictionary() {
        Spellbook without = new Spellbook(WORDS.with(List.of(), List.of("wall")));
        assertNull(without.check(
                Scene.of("@.").holding("wall", TrueWords.named("wall")).game(), "wall"));
        assertEquals(
                Refusal.NOT_A_WORD,
                without.check(Scene.of("@:a").holding("wall").game(), "wall"));
    }

    @Test
    void aPrefixIsLiveWhileTheRackCanFinishIt() {
        Game game = Scene.of("@.").holding("rates").game();
        assertTrue(BOOK.canComplete(game, "st"));
        assertFalse(BOOK.canComplete(game, "rs"));
        assertFalse(BOOK.canComplete(game, "to"));
    }

    @Test
    void theFirstSuggestionIsTheShortestWordThatDoesTheMost() {
        Game game = Scene.of("R@:ts").holding("ratesol").game();
        List<String> words = BOOK.suggestions(game);
        assertEquals(4, words.get(0).length());
        assertEquals(
                List.of(), game.preview(new Command.Cast(words.get(0))).state().monsters());
        words.forEach(word -> assertNull(BOOK.check(game, word)));
    }

    @Test
    void everyVaultPatternHasCommonAnswersFromTheLettersOfTheFirstFloors() {
        List<String> early = WORDS.commonFromRack("ratoeusidpwcln".repeat(4));
        for (String pattern : Carvings.VAULT_PATTERNS) {
            List<String> answers = early.stream()
                    .filter(Pattern.compile(pattern.replace('_', '.')).asMatchPredicate())
                    .toList();
            assertTrue(answers.size() >= 3, pattern + " " + answers);
            Game game = Scene.of("@$", pattern).holding(answers.get(0)).game();
            assertEquals(
                    1,
                    Maps.turn(game, new Command.Cast(BOOK.suggestions(game).get(0)))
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
