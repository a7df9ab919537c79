package keyward.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import keyward.content.words.TrueWord;
import keyward.rules.Event;
import keyward.rules.Step;
import keyward.spell.Rack;
import keyward.words.Dictionary;
import org.jspecify.annotations.Nullable;

/** Holds words up against a dictionary: whether one may be cast, and which would help most. */
public final class Spellbook {
    private final Dictionary dictionary;

    public Spellbook(Dictionary dictionary) {
        this.dictionary = dictionary;
    }

    /** Why a word cannot be cast now, or null if it can. A learnt true word needs no dictionary. */
    public @Nullable Refusal check(Game game, String word) {
        Command cast = new Command.Cast(word);
        Refusal refusal = CommandCheck.refusal(game, cast);
        if (refusal != null) {
            return refusal;
        }
        if (game.hero().trueWord(word) == null && !dictionary.contains(word)) {
            return Refusal.NOT_A_WORD;
        }
        return game.preview(cast) == null ? Refusal.NO_TARGET : null;
    }

    /** Whether the rack can still finish a word that starts with these letters. */
    public boolean canComplete(Game game, String prefix) {
        for (TrueWord word : game.hero().words()) {
            if (word.word().startsWith(prefix)
                    && Rack.missing(game.hero().rack(), word.word()).isEmpty()) {
                return true;
            }
        }
        return dictionary.canComplete(prefix, game.hero().rack());
    }

    /** The common words that can be cast now, most useful first, with only the shortest of those that do the same. */
    public List<String> suggestions(Game game) {
        List<String> words = new ArrayList<>();
        for (TrueWord word : game.hero().words()) {
            words.add(word.word());
        }
        words.addAll(dictionary.commonFromRack(game.hero().rack()));
        words.sort(Comparator.comparingInt(String::length));
        Set<List<Object>> effects = new HashSet<>();
        Map<String, Integer> worth = new LinkedHashMap<>();
        for (String word : words) {
            Step step = game.preview(new Command.Cast(word));
            boolean opens = Vaults.openedBy(game, word) != null;
            boolean poem = Casting.spell(game, word).healing() > 0;
            String own = game.hero().trueWord(word) == null ? "" : word;
            if (step != null && effects.add(List.of(step.state(), opens, poem, own))) {
                worth.put(word, worth(game, step) + (opens ? 200 : 0) + (poem ? 10 : 0) - word.length());
            }
        }
        List<String> ranked = new ArrayList<>(worth.keySet());
        ranked.sort(Comparator.comparingInt(word -> -worth.getOrDefault(word, 0)));
        return ranked;
    }

    /** Staying unhurt comes first, then kills, then damage dealt. */
    private static int worth(Game game, Step step) {
        int worth = 100 * Math.min(0, step.state().health() - game.health());
        for (Event event : step.events()) {
            if (event instanceof Event.PlayerHealed healed) {
                worth += 12 * healed.health();
            } else if (event instanceof Event.Wound || event instanceof Event.Stunned) {
                worth += event instanceof Event.Slain ? 38 : 8;
            }
        }
        return worth;
    }
}
