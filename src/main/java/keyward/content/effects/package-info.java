/** What lasts for some turns: effects on the player, and obstacles on the floor. */
@NullMarked
package keyward.content.effects;

import org.jspecify.annotations.NullMarked;
