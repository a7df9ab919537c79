/**
 * Makes floors from seeds: lays out terrain, deals the pieces, and deals again until the floor is proved and worth
 * playing. A floor depends only on its seed, depth, shape and difficulty.
 */
@NullMarked
package keyward.generation;

import org.jspecify.annotations.NullMarked;
