/** The pages of a player's history, worded once for the screen, plain mode and the stats command. */
@NullMarked
package keyward.ui.history;

import org.jspecify.annotations.NullMarked;
