package keyward.cli.play;

import keyward.generation.Shape;
import keyward.random.Seed;
import keyward.run.Dungeon;
import org.jspecify.annotations.Nullable;

/** Commands for the player to paste into a shell. */
final class CommandLines {
    private CommandLines() {}

    static String load(String fileOrName) {
        return "keyward" + option("--load", fileOrName);
    }

    /** The command that starts a run's dungeon again. */
    static String restart(Dungeon dungeon, @Nullable String source) {
        Shape shape = dungeon.shape();
        Seed seed = dungeon.seed();
        if (shape == null || seed == null) {
            return load(source == null ? "FILE" : source);
        }
        // The number starts the same dungeon, and survives any screen or clipboard.
        boolean ascii = seed.text().chars().allMatch(c -> c <= '~');
        return "keyward" + option("--seed", ascii ? seed.text() : seed.value())
                + option("--size", shape.size())
                + option("--monsters", shape.monsters())
                + option("--floors", shape.floors() == Shape.STANDARD.floors() ? null : shape.floors())
                + option(
                        "--layout",
                        shape.layout() == null ? null : shape.layout().id())
                + option("--density", shape.density())
                + (shape.unproved() ? " --unproved" : "")
                + option(
                        "--difficulty",
                        dungeon.difficulty().standard()
                                ? null
                                : dungeon.difficulty().name());
    }

    private static String option(String name, @Nullable Object value) {
        return value == null
                ? ""
                : " " + name + (value.toString().startsWith("-") ? "=" : " ") + quoted(value.toString());
    }

    private static String quoted(String word) {
        return word.matches("[\\w./,:+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
