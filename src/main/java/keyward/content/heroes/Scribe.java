package keyward.content.heroes;

import java.util.List;

/** The plainest hero, with nothing to learn but threads. */
final class Scribe extends HeroClass {
    Scribe() {
        super("scribe", 0, 7, List.of("compass"), "Any word will do.");
    }
}
