/** The game as lines of text, for screen readers and scripts. It says what changed and where things are from you. */
@NullMarked
package keyward.ui.plain;

import org.jspecify.annotations.NullMarked;
