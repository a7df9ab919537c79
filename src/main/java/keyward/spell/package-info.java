/**
 * Words on the map: the rack, the threads that a word can take through the monsters in view, and the spell that a word
 * and its thread come to, through ordered modifiers. It knows no boon by name.
 */
@NullMarked
package keyward.spell;

import org.jspecify.annotations.NullMarked;
