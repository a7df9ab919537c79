package keyward.content.monsters;

import java.util.List;
import java.util.Objects;
import keyward.rules.Kind;
import org.jspecify.annotations.Nullable;

/** The monster table: every kind, and where the standard dungeon deals it. */
public final class Monsters {
    /** The kind of a monster that a dungeon file does not name. */
    public static final Kind DEFAULT = new Rat();

    private static final Kind URCHIN = new Urchin();

    /**
     * One kind's place in the dungeon. A boss is dealt once on each floor from its first depth to its last.
     *
     * @param frequency its weight in the draw among the kinds of a depth
     * @param reinforces whether the clock may send it
     */
    public record Row(Kind kind, int firstDepth, int lastDepth, int frequency, boolean reinforces) {}

    public static final List<Row> TABLE = List.of(
            new Row(DEFAULT, 1, 8, 12, true),
            new Row(new Archer(), 1, 10, 3, true),
            new Row(new Toad(), 1, 10, 6, false),
            new Row(new Ogre(), 2, 10, 4, false),
            new Row(new Eye(), 2, 10, 5, false),
            new Row(URCHIN, 3, 10, 4, false),
            new Row(new Spider(), 3, 10, 7, true),
            new Row(new Boar(), 4, 10, 4, false),
            new Row(new Imp(), 4, 10, 5, true),
            new Row(new Lancer(), 5, 10, 5, false),
            new Row(new Hound(), 6, 10, 6, true),
            new Row(new Gargoyle(), 7, 10, 2, false),
            new Row(new Nest(DEFAULT), 8, 10, 4, false),
            new Row(new Mime(), 9, 10, 5, false),
            new Row(new Crab(), 2, 7, 3, false),
            new Row(new Fox(), 3, 8, 2, false),
            new Row(new Knight(), 4, 10, 3, true),
            new Row(new Yeti(), 5, 10, 3, false),
            new Row(new Viper(), 5, 10, 2, false),
            new Row(new Drake(), 6, 10, 3, false),
            new Row(new Priest(), 6, 10, 2, false),
            new Row(new Zombie(), 7, 10, 3, false),
            new Row(new Jailer(), 8, 10, 2, false),
            new Row(new Xiphos(), 8, 10, 2, false),
            new Row(new Queen(URCHIN), 9, 10, 2, false),
            new Row(new Beast(), 4, 4, 0, false), new Row(new Adder(), 4, 4, 0, false), new Row(new Hydra(), 7, 7, 0, false), new Row(new Coven(), 7, 7, 0, false), new Row(new Warden(), 10, 10, 0, false), new Row(new Horde(), 10, 10, 0, false));

    public static final List<Kind> ALL = TABLE.stream().map(Row::kind).toList();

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
