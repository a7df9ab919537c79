package keyward.rules;

import keyward.grid.Terrain;
import keyward.grid.Tile;

/** What did some harm. */
public sealed interface Cause {
    /** A blow, a boon or a true word of the player's, who stood on {@code from}. */
    record ByPlayer(@Tile int from) implements Cause {}

    /** An ordinary word. */
    record ByWord(String word) implements Cause {}

    record ByMonster(Kind kind, @Tile int from) implements Cause {}

    record ByGround(Terrain terrain) implements Cause {}

    /** Whether it was the player's own doing. */
    default boolean player() {
        return this instanceof ByPlayer || this instanceof ByWord;
    }

    /** The name of the monster or the terrain, or "you". */
    default String name() {
        if (this instanceof ByMonster monster) {
            return monster.kind().id();
        }
        return this instanceof ByGround ground ? ground.terrain().id() : "you";
    }
}
