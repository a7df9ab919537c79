/**
 * Finds the shortest way through a floor with moves, boons and common words, and makes puzzles with it. It plays whole
 * games, so it sits above {@code run}. No deal depends on it, so improving it changes no dungeon.
 */
@NullMarked
package keyward.puzzle;

import org.jspecify.annotations.NullMarked;
