/**
 * From a word to a spell: the rack that pays for it, and the modifiers that change it. It knows no dictionary and no
 * boon by name.
 */
@NullMarked
package keyward.spell;

import org.jspecify.annotations.NullMarked;
