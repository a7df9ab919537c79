package keyward.cli.floors;

import keyward.generation.Generator;
import keyward.generation.Level;
import keyward.random.Seed;
import org.jspecify.annotations.Nullable;

/**
 * The floors of consecutive seeds, numbered from 0 by seed and then by depth.
 *
 * @param depth the only depth wanted of each seed, or null for all
 */
record Sweep(Generator generator, Seed first, @Nullable Integer depth) {
    int floorsPerSeed() {
        return depth != null ? 1 : generator.shape().floors();
    }

    Seed seed(long index) {
        return first.plus(index / floorsPerSeed());
    }

    Level level(long index) {
        return generator.level(seed(index), depth != null ? depth : 1 + (int) (index % floorsPerSeed()));
    }
}
