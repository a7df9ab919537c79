/**
 * What the commands share: the environment, the shape options, buffered output and exit statuses.
 */
@NullMarked
package keyward.cli.common;

import org.jspecify.annotations.NullMarked;
