package keyward.tools;

import java.util.List;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.generation.Shape;

/** The difficulty presets that the game ships with. */
final class Presets {
    static final List<Difficulty> ALL =
            List.of(new Difficulty("gentle", 8, 75, 40), Difficulty.STANDARD, new Difficulty("harsh", 3, 130, 22));

    private Presets() {}

    static Generator named(String name) {
        for (Difficulty difficulty : ALL) {
            if (difficulty.name().equals(name)) {
                return new Generator(Shape.STANDARD, difficulty);
            }
        }
        throw new IllegalArgumentException("a preset is gentle, standard or harsh, not " + name);
    }
}
