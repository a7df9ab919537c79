/**
 * What the player meets: the words for what happens, the settings and keys, and the ports through which the full-screen
 * game and plain mode reach saves, scores and the clock.
 */
@NullMarked
package keyward.ui;

import org.jspecify.annotations.NullMarked;
