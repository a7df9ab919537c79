/** The regions, which {@link keyward.content.regions.Regions} lists: each a look, some ground and an alphabet of monsters. */
@NullMarked
package keyward.content.regions;

import org.jspecify.annotations.NullMarked;
