package keyward.content.heroes;

import java.util.List;

/** Short of letters, so the monsters must lend them. */
final class Witch extends HeroClass {
    Witch() {
        super("witch", 0, 6, List.of("silk"), "Looks for one word through a whole pack.");
    }
}
