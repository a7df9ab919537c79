/**
 * The build step that writes the man page and the shell completion from the commands' own descriptions.
 */
@NullMarked
package keyward.cli.manual;

import org.jspecify.annotations.NullMarked;
