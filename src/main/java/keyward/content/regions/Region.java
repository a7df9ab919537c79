package keyward.content.regions;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keyward.content.monsters.Monsters;
import keyward.grid.Terrain;
import keyward.rules.Kind;

/** What the floors of one act are like, if the seed draws this region for it. Each is a small subclass with one instance. */
public abstract class Region {
    /** As {@code 0xRRGGBB} on a dark background: a lit wall's top and front, and lit ground. */
    public record Colours(int wall, int face, int ground) {}

    /** So many patches of a terrain for each 200 tiles, each of up to {@code size} tiles. */
    public record Patches(Terrain terrain, int count, int size) {}

    private final String id;
    private final int act;
    private final Colours colours;
    private final String description;

    Region(String id, int act, Colours colours, String description) {
        this.id = id;
        this.act = act;
        this.colours = colours;
        this.description = description;
    }

    /** Its name in files and on screen. */
    public final String id() {
        return id;
    }

    /** From 1 to 3. */
    public final int act() {
        return act;
    }

    public final Colours colours() {
        return colours;
    }

    /** What a player should know on arriving, in a sentence. */
    public final String description() {
        return description;
    }

    /** The names of its layouts. The seed picks the first floor's, and the others follow in turn. */
    public abstract List<String> layouts();

    public abstract List<Patches> ground();

    /**
     * For each floor of its act, the packs that first appear there, parted by spaces. A pack is spelt as its monsters'
     * letters, leader first.
     */
    abstract List<String> packsByFloor();

    /** The letters of the kinds that come as reinforcements. */
    abstract String latecomers();

    /** The packs that first appear on a floor of its act, counted from 0. */
    public final List<List<Kind>> newPacks(int floor) {
        return Stream.of(packsByFloor().get(floor).split(" ", -1))
                .map(Monsters::spelt)
                .toList();
    }

    /** The packs of a floor of its act and of those before it. */
    public final List<List<Kind>> packs(int floor) {
        return IntStream.rangeClosed(0, floor)
                .mapToObj(this::newPacks)
                .flatMap(List::stream)
                .toList();
    }

    public final List<Kind> reinforcements() {
        return Monsters.spelt(latecomers());
    }

    /** Every kind that lives here, in the order of the alphabet. */
    public final List<Kind> alphabet() {
        return Stream.concat(packs(packsByFloor().size() - 1).stream().flatMap(List::stream), reinforcements().stream())
                .distinct()
                .sorted(Comparator.comparing(kind -> kind.letter()))
                .toList();
    }

    @Override
    public final String toString() {
        return id;
    }
}
