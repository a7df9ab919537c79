package keyward.content.boons;

import java.util.stream.Stream;
import keyward.rules.Scene;

/** Shorthand for tests of one boon on a small map. */
final class Casts {
    private Casts() {}

    /** {@code boons} are names, with spaces between. */
    static Scene with(String boons, String picture, String rack) {
        return Scene.of(picture)
                .having(Stream.of(boons.split(" ")).map(Boons::named).toArray(Boon[]::new))
                .holding(rack);
    }

    static String rack(Scene scene) {
        return scene.game().hero().rack();
    }

    static int turns(Scene scene) {
        return scene.game().turn();
    }

    static int health(Scene scene) {
        return scene.game().health();
    }
}
