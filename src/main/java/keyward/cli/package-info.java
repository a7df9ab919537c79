/**
 * The command line: it picks the command, hands it the machine's streams, clock and variables, and turns any failure into a message and an exit status.
 */
@NullMarked
package keyward.cli;

import org.jspecify.annotations.NullMarked;
