/**
 * The commands that open a run: play, show, saves, scores and replay. It joins the screens to the files, the clock and
 * the environment.
 */
@NullMarked
package keyward.cli.play;

import org.jspecify.annotations.NullMarked;
