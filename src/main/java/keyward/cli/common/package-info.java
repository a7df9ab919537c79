/**
 * What the commands share: the shape options, seeds as typed, buffered output and exit statuses.
 */
@NullMarked
package keyward.cli.common;

import org.jspecify.annotations.NullMarked;
