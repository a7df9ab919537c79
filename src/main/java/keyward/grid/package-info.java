/**
 * The geometry of a floor: tiles, terrain, distances and sight. It knows nothing of what stands on a tile.
 */
@NullMarked
package keyward.grid;

import org.jspecify.annotations.NullMarked;
