package keyward.content.heroes;

import java.util.List;

/** Frail, with the letters for words that take no turn. */
final class Bard extends HeroClass {
    Bard() {
        super("bard", -1, 9, List.of("fluency"), "Looks for words of 6 letters or more.");
    }
}
