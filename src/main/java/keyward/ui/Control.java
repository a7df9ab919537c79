package keyward.ui;

import java.util.List;
import java.util.Locale;
import keyward.grid.Move;
import org.jspecify.annotations.Nullable;

/** Everything that a key can be bound to but a boon's shortcut, with its default keys. */
@SuppressWarnings("ImmutableEnumChecker") // The keys come from List.of.
public enum Control {
    NORTH(Move.NORTH, "up", "k", "w", "8"),
    SOUTH(Move.SOUTH, "down", "j", "s", "2"),
    WEST(Move.WEST, "left", "h", "a", "4"),
    EAST(Move.EAST, "right", "l", "d", "6"),
    WAIT(Move.WAIT, ".", "space", "5", "center"),
    RUN_NORTH(Move.NORTH, "shift-up", "K", "W"),
    RUN_SOUTH(Move.SOUTH, "shift-down", "J", "S"),
    RUN_WEST(Move.WEST, "shift-left", "H", "A"),
    RUN_EAST(Move.EAST, "shift-right", "L", "D"),
    EXPLORE(null, "o", "0"),
    GO(null, "g"),
    DOOR(null, ">"),
    ARRIVAL(null, "<"),
    CAST(null, "c"),
    DROP(null, "-"),
    /** Followed by the number of an action boon's slot. */
    BOON(null, "z", ";"),
    LOOK(null, "x"),
    PACK(null, "i"),
    LOG(null, "m"),
    UNDO(null, "u"),
    RESTART(null, "R", "backspace"),
    HINT(null, "n"),
    PUZZLES(null, "p"),
    HELP(null, "?", "f1"),
    MENU(null, "esc"),
    QUIT(null, "q");

    private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');
    private final @Nullable Move move;
    final List<String> defaults;

    Control(@Nullable Move move, String... defaults) {
        this.move = move;
        this.defaults = List.of(defaults);
    }

    /** Its name in the config file. */
    public String id() {
        return id;
    }

    /** The move that it makes once or, if it {@link #runs}, over and over. */
    public @Nullable Move move() {
        return move;
    }

    public boolean runs() {
        return name().startsWith("RUN_");
    }

    static @Nullable Control named(String id) {
        for (Control control : values()) {
            if (control.id.equals(id)) {
                return control;
            }
        }
        return null;
    }
}
