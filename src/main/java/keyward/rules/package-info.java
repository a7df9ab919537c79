/**
 * What happens on one floor. {@link keyward.rules.Rules#step} is the only place where anything moves or is hurt: play,
 * previews, the solver, the bots and replays all call it. Nothing here reads or writes.
 */
@NullMarked
package keyward.rules;

import org.jspecify.annotations.NullMarked;
