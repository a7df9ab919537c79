/**
 * The commands that make and examine floors without playing them: generate, solve and search. They use every core and print in order.
 */
@NullMarked
package keyward.cli.floors;

import org.jspecify.annotations.NullMarked;
