/**
 * The commands that compile and query dictionaries.
 */
@NullMarked
package keyward.cli.words;

import org.jspecify.annotations.NullMarked;
