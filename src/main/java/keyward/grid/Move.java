package keyward.grid;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The five plain moves. Moving into a monster attacks it. Proofs use nothing else. */
public enum Move {
    NORTH('N', 0, -1),
    EAST('E', 1, 0),
    SOUTH('S', 0, 1),
    WEST('W', -1, 0),
    WAIT('.', 0, 0);

    public static final List<Move> ALL = List.of(values());
    public static final List<Move> DIRECTIONS = List.of(NORTH, EAST, SOUTH, WEST);

    private final char symbol;
    private final int dx;
    private final int dy;

    Move(char symbol, int dx, int dy) {
        this.symbol = symbol;
        this.dx = dx;
        this.dy = dy;
    }

    /** The character that stands for this move in a route. */
    public char symbol() {
        return symbol;
    }

    /** Its name in commands and sentences. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    public Move reversed() {
        return switch (this) {
            case NORTH -> SOUTH;
            case EAST -> WEST;
            case SOUTH -> NORTH;
            case WEST -> EAST;
            case WAIT -> WAIT;
        };
    }

    public static @Nullable Move ofSymbol(int symbol) {
        for (Move move : ALL) {
            if (move.symbol == symbol) {
                return move;
            }
        }
        return null;
    }
}
