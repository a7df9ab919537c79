package keyward.cli.play;

import java.util.regex.Pattern;
import keyward.content.heroes.HeroClass;
import keyward.content.heroes.Heroes;
import keyward.generation.Shape;
import keyward.random.Seed;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.ui.terminal.WindowsConsole;
import org.jspecify.annotations.Nullable;

/** Commands for the player to paste into a shell. One that names a seed means the same in sh, cmd and PowerShell. */
final class CommandLines {
    private static final Pattern BARE = Pattern.compile("[\\w./:+-]+");
    /** What all those shells leave alone between double quotes. */
    private static final Pattern PORTABLE = Pattern.compile("[\\w./:+ ,'-]+");

    private CommandLines() {}

    static String load(String fileOrName) {
        return "keyward" + option("--load", fileOrName);
    }

    /** The command that starts a run again. */
    static String restart(Game start, @Nullable String source) {
        HeroClass hero = start.hero().role();
        return dungeon(start.dungeon(), source) + option("--hero", namesHero(start) ? hero : null);
    }

    /** Whether a run's hero is one that its dungeon gives only when asked. */
    static boolean namesHero(Game start) {
        HeroClass hero = start.hero().role();
        return Heroes.ALL.contains(hero) && !hero.equals(Daily.usualHero(start.dungeon()));
    }

    private static String dungeon(Dungeon dungeon, @Nullable String source) {
        Shape shape = dungeon.shape();
        Seed seed = dungeon.seed();
        if (shape == null || seed == null) {
            return load(source == null ? "FILE" : source);
        }
        // The number starts the same dungeon, and survives any screen, clipboard or shell.
        boolean portable = PORTABLE.matcher(seed.text()).matches();
        return "keyward" + option("--seed", portable ? seed.text() : seed.value())
                + option("--size", shape.size())
                + option("--monsters", shape.monsters())
                + option("--floors", shape.floors() == Shape.STANDARD.floors() ? null : shape.floors())
                + option(
                        "--layout",
                        shape.layout() == null ? null : shape.layout().id())
                + option("--density", shape.density())
                + (shape.unproved() ? " --unproved" : "")
                + option(
                        "--rank",
                        dungeon.difficulty().rank() == 0
                                ? null
                                : dungeon.difficulty().rank())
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
        if (BARE.matcher(word).matches()) {
            return word;
        }
        // Only a file's name can need more than double quotes, and that is for a shell on this machine.
        return PORTABLE.matcher(word).matches() || WindowsConsole.isWindows()
                ? '"' + word + '"'
                : "'" + word.replace("'", "'\\''") + "'";
    }
}
