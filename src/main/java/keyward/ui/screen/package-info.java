/**
 * The full-screen game. A {@link keyward.ui.screen.Scene} is drawn whole onto a canvas for every frame, and each prompt
 * or dialog is a small loop that draws and waits for a key.
 */
@NullMarked
package keyward.ui.screen;

import org.jspecify.annotations.NullMarked;
