/** The game as one JSON object a line, for bots, tests and other front ends. It tells only what the screen would. */
@NullMarked
package keyward.ui.json;

import org.jspecify.annotations.NullMarked;
