/**
 * Whole floors and their routes drawn as plain ASCII, for commands that print. It shows everything, so play never uses it.
 */
@NullMarked
package keyward.ui.text;

import org.jspecify.annotations.NullMarked;
