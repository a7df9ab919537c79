/**
 * What the launchers run before the game: the build of a checkout, and the training run from which Java learns to
 * start quickly.
 */
@NullMarked
package keyward.cli.build;

import org.jspecify.annotations.NullMarked;
