package keyward.content.words;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table of true words. */
public final class TrueWords {
    public static final List<TrueWord> ALL = List.of(
            new Mend(),
            new Swap(),
            new Wall(),
            new Stun(),
            new Hush(),
            new Gust(),
            new Burn(),
            new Home(),
            new Seek(),
            new Rest());

    private TrueWords() {}

    public static @Nullable TrueWord named(String word) {
        for (TrueWord candidate : ALL) {
            if (candidate.word().equals(word)) {
                return candidate;
            }
        }
        return null;
    }
}
