package keyward.content.heroes;

import java.util.List;

/** Tough, with a small rack that short words keep filled. */
final class Knave extends HeroClass {
    Knave() {
        super("knave", 2, 5, List.of("thrift"), "Fights up close, with words of 4 letters.");
    }
}
