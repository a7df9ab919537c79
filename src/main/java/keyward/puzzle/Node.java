package keyward.puzzle;

import keyward.run.Command;
import keyward.run.Game;
import org.jspecify.annotations.Nullable;

/** A position in a search, with every way of reaching it in the fewest turns known. */
final class Node {
    /** One command into a node. A node's ways in form a list. */
    static final class Way {
        final Node from;
        final Command command;
        final @Nullable Way other;

        Way(Node from, Command command, @Nullable Way other) {
            this.from = from;
            this.command = command;
            this.other = other;
        }
    }

    int turns = Integer.MAX_VALUE;

    @Nullable
    Way way;

    /** Kept only until its commands have been tried. */
    @Nullable
    Game game;
}
