package keyward.content.heroes;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The hero table. */
public final class Heroes {
    public static final HeroClass DEFAULT = new Scribe();

    public static final List<HeroClass> ALL = List.of(DEFAULT, new Bard(), new Knave(), new Witch());

    /** Who plays a dungeon file unless a hero is asked for, and every run begun before there were heroes. */
    public static final HeroClass NONE =
            new HeroClass("none", 0, DEFAULT.rackSize(), List.of(), "Starts with no boon.") {};

    /** Every hero that a game can have. */
    public static final List<HeroClass> WITH_NONE =
            Stream.concat(ALL.stream(), Stream.of(NONE)).toList();

    private Heroes() {}

    public static @Nullable HeroClass named(String id) {
        return ALL.stream().filter(hero -> hero.id().equals(id)).findFirst().orElse(null);
    }

    /** The hero of a day's daily run. They take turns. */
    public static HeroClass ofDay(long epochDay) {
        return ALL.get(Math.floorMod(epochDay, ALL.size()));
    }
}
