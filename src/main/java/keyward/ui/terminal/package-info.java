/**
 * The terminal, with no knowledge of the game: a grid of cells to draw on, one queue of inputs, and the promise that
 * every exit leaves the shell as it was found.
 */
@NullMarked
package keyward.ui.terminal;

import org.jspecify.annotations.NullMarked;
