package keyward.rules;

import java.util.List;
import keyward.grid.Grid;
import keyward.grid.Tile;
import keyward.grid.TileMap;
import org.jspecify.annotations.Nullable;

/**
 * One monster at one moment.
 *
 * @param timer turns left of resting or being stunned
 * @param aim the tile it is aiming at, or {@link TileMap#NOWHERE}
 * @param count whatever its own rule keeps count of
 * @param summoned it was not dealt but came later, so it leaves no letter and scores nothing
 */
public record Monster(
        @Tile int tile,
        Kind kind,
        int health,
        Mood mood,
        int timer,
        @Tile int aim,
        int count,
        boolean summoned) implements Piece {

    /** A monster as it is dealt: whole and asleep. */
    public static Monster dealt(Kind kind, int tile) {
        return new Monster(tile, kind, kind.health(), Mood.ASLEEP, 0, TileMap.NOWHERE, 0, false);
    }

    static Monster summoned(Kind kind, int tile) {
        return new Monster(tile, kind, kind.health(), Mood.HUNTING, 0, TileMap.NOWHERE, 0, true);
    }

    /** The letter that it shows and answers to just now. */
    public char letter() {
        return kind.letter(this);
    }

    /** What the letter that it shows does, for a boss, and otherwise its kind's rule. */
    public String role() {
        return kind.roles().isEmpty() ? kind.rule() : kind.roles().get(kind.place(this));
    }

    /** This monster as it looks asleep, whole but with the same letter. */
    Monster remembered() {
        return kind.boss() ? this : dealt(kind, tile).withCount(letter() == kind.letter() ? 0 : count);
    }

    /** Whether nothing can hurt it just now. */
    public boolean immune() {
        return kind.immune(this);
    }

    /** Whether a word that struck it would do it no damage. */
    public boolean shrugsOff(String word) {
        return kind.wound(this, new Cause.ByWord(word), 1) == 0;
    }

    /** The one of some monsters in view that keeps this one from lending its letter, if any does. */
    public @Nullable Monster silencer(Grid grid, List<Monster> seen) {
        for (Monster other : seen) {
            if (other.tile != tile && grid.reach(tile, other.tile) <= other.kind.silence()) {
                return other;
            }
        }
        return null;
    }

    /** The tiles that its attack may hit next turn. Empty unless it is aiming. */
    public int[] marks(Grid grid) {
        return mood == Mood.AIMING ? kind.form(this).marks(grid, this) : new int[0];
    }

    /** This monster awake and hunting. */
    public Monster awake() {
        return withMood(Mood.HUNTING, 0, TileMap.NOWHERE);
    }

    Monster withTile(int newTile) {
        return new Monster(newTile, kind, health, mood, timer, aim, count, summoned);
    }

    Monster withHealth(int newHealth) {
        return new Monster(tile, kind, newHealth, mood, timer, aim, count, summoned);
    }

    public Monster withCount(int newCount) {
        return new Monster(tile, kind, health, mood, timer, aim, newCount, summoned);
    }

    Monster withMood(Mood newMood, int newTimer, int newAim) {
        return new Monster(tile, kind, health, newMood, newTimer, newAim, count, summoned);
    }
}
