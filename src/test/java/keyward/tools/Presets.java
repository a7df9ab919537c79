package keyward.tools;

import java.nio.file.Path;
import java.util.List;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.generation.Shape;
import keyward.storage.BadFileException;
import keyward.storage.config.Config;

/** The difficulty presets that the game ships with. */
final class Presets {
    static final List<Difficulty> ALL = shipped();

    private Presets() {}

    private static List<Difficulty> shipped() {
        try {
            // A home with no config of its own has only the presets in the jar.
            return List.copyOf(
                    new Config(Path.of("target/no-home")).game().presets().values());
        } catch (BadFileException e) {
            throw new IllegalStateException(e);
        }
    }

    static Generator named(String name) {
        for (Difficulty difficulty : ALL) {
            if (difficulty.name().equals(name)) {
                return new Generator(Shape.STANDARD, difficulty);
            }
        }
        throw new IllegalArgumentException("a preset is gentle, standard or harsh, not " + name);
    }
}
