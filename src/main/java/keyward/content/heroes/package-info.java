/** The heroes that a run can start as, which {@link keyward.content.heroes.Heroes} lists. */
@NullMarked
package keyward.content.heroes;

import org.jspecify.annotations.NullMarked;
