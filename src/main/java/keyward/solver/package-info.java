/**
 * Plays floors without a person: the search that proves a floor, which sees everything, and the bots that grade it,
 * which see only what a player sees. Both know the game only through the one rules function.
 */
@NullMarked
package keyward.solver;

import org.jspecify.annotations.NullMarked;
