/**
 * What is in the game, as against how the game works: a small file for each monster, boon, true word and lasting
 * effect, and a table of each. The pieces are private to their packages, so the rest of the code can reach them only
 * through the tables.
 */
@NullMarked
package keyward.content;

import org.jspecify.annotations.NullMarked;
