/** The boons, which {@link keyward.content.boons.Boons} lists. None changes what a plain move does. */
@NullMarked
package keyward.content.boons;

import org.jspecify.annotations.NullMarked;
