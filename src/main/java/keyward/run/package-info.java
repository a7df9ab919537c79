/**
 * A whole run: floors in sequence, and all that the player carries between them. {@link keyward.run.Game} is a value
 * and commands lead from one to the next, so a run can be saved, undone and replayed.
 */
@NullMarked
package keyward.run;

import org.jspecify.annotations.NullMarked;
