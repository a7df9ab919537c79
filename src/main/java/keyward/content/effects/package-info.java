/** What can last on the player for some turns, which {@link keyward.content.effects.Effects} lists. */
@NullMarked
package keyward.content.effects;

import org.jspecify.annotations.NullMarked;
