package keyward.content.monsters;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import keyward.rules.Kind;
import org.jspecify.annotations.Nullable;

/** The monster table: every kind, and the act that each boss ends. */
public final class Monsters {
    /** The kind of a monster that a dungeon file does not name. */
    public static final Kind DEFAULT = new Rat();

    private static final Kind URCHIN = new Urchin();

    /** A boss, and the act that it can end. */
    public record Finale(int act, Kind boss) {}

    public static final List<Finale> BOSSES = List.of(
            new Finale(1, new Beast()),
            new Finale(1, new Adder()),
            new Finale(2, new Hydra()),
            new Finale(2, new Coven()),
            new Finale(3, new Warden()),
            new Finale(3, new Horde()));

    /** The monsters, which the regions deal, and then the bosses. */
    public static final List<Kind> ALL = Stream.concat(
                    Stream.<Kind>of(
                            DEFAULT,
                            new Archer(),
                            new Toad(),
                            new Ogre(),
                            new Eye(),
                            URCHIN,
                            new Spider(),
                            new Boar(),
                            new Imp(),
                            new Lancer(),
                            new Hound(),
                            new Gargoyle(),
                            new Nest(DEFAULT),
                            new Mime(),
                            new Crab(),
                            new Fox(),
                            new Knight(),
                            new Yeti(),
                            new Viper(),
                            new Drake(),
                            new Priest(),
                            new Zombie(),
                            new Jailer(),
                            new Xiphos(),
                            new Queen(URCHIN)),
                    BOSSES.stream().map(Finale::boss))
            .toList();

    private Monsters() {}

    /** The kind with this name, or the one that owns this letter. Both are in lower case. */
    public static @Nullable Kind named(String name) {
        for (Kind kind : ALL) {
            if (kind.id().equals(name)
                    || (name.length() == 1 && name.charAt(0) == kind.letter() && kind.ownsLetter())) {
                return kind;
            }
        }
        return null;
    }

    /** The kinds that own some letters, in order. */
    public static List<Kind> spelt(String letters) {
        return letters.chars()
                .mapToObj(letter -> Objects.requireNonNull(named(Character.toString(letter))))
                .toList();
    }
}
