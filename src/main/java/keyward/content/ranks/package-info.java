/** The ranks, which {@link keyward.content.ranks.Ranks} lists. Each adds one rule to those of the ranks below it. */
@NullMarked
package keyward.content.ranks;

import org.jspecify.annotations.NullMarked;
