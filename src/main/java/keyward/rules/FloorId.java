package keyward.rules;

import java.util.Set;
import keyward.grid.Grid;
import keyward.random.Rng;

/** A floor's name: a 60-bit hash of its content. It tells floors apart, but is no defence against forgery. */
public final class FloorId {
    private static final String DIGITS = "0123456789abcdefghjkmnpqrstvwxyz";
    private static final int LENGTH = 12;
    private static final int DIGIT_BITS = 5;

    private FloorId() {}

    /** Encodes each tile as its terrain's symbol and its piece's, then adds what is carved and the clock. */
    static long hash(Floor floor) {
        Grid grid = floor.grid();
        char[] cells = new char[grid.width() * grid.height()];
        for (int y = 1, cell = 0; y <= grid.height(); y++) {
            for (int x = 1; x <= grid.width(); x++) {
                cells[cell++] = grid.terrain(grid.tile(x, y)).symbol();
            }
        }
        place(cells, grid, floor.start(), '@');
        place(cells, grid, floor.door(), '+');
        place(cells, grid, floor.key(), '!');
        for (Monster monster : floor.monsters()) {
            place(cells, grid, monster.tile(), monster.kind().letter());
        }
        for (Feature feature : floor.features()) {
            place(cells, grid, feature.tile(), feature.type() == Feature.Type.VAULT ? '$' : '?');
        }
        long hash = hashGrid(grid.width(), grid.height(), cells);
        for (Feature feature : floor.features()) {
            hash = Rng.fold(hash, feature.text());
        }
        Set<Monster> underway = floor.monstersUnderway();
        for (Monster monster : floor.monsters()) {
            if (underway.contains(monster)) {
                hash = foldState(hash, monster);
            }
            if (!monster.kind().ownsLetter()) {
                hash = Rng.fold(Rng.fold(hash, monster.tile()), monster.kind().id());
            }
            if (monster.mood() != Mood.ASLEEP) {
                hash = Rng.fold(Rng.fold(hash, monster.tile()), "awake");
            }
        }
        hash = Rng.fold(Rng.fold(hash, floor.clock().period()), floor.clock().runes());
        for (Kind kind : floor.clock().kinds()) {
            hash = Rng.fold(hash, kind.letter());
        }
        // What a floor may leave out is folded in only when it is there, so the ID of a floor without it never changes.
        if (floor.clock().group() > 1) {
            hash = Rng.fold(Rng.fold(hash, "group"), floor.clock().group());
        }
        Kit kit = floor.kit();
        if (!kit.equals(Kit.NONE)) {
            hash = Rng.fold(Rng.fold(hash, kit.rack() == null ? "-" : kit.rack()), kit.health());
            hash = Rng.fold(hash, String.join(",", kit.boons()));
        }
        if (kit.puzzle()) {
            hash = Rng.fold(hash, "puzzle");
        }
        return hash >>> (Long.SIZE - LENGTH * DIGIT_BITS);
    }

    private static long foldState(long sum, Monster monster) {
        long hash = Rng.fold(Rng.fold(sum, monster.kind().id()), monster.mood().name());
        for (int part : new int[] {
            monster.tile(),
            monster.health(),
            monster.timer(),
            monster.aim(),
            monster.count(),
            monster.summoned() ? 1 : 0
        }) {
            hash = Rng.fold(hash, part);
        }
        return hash;
    }

    private static void place(char[] cells, Grid grid, int tile, char piece) {
        int cell = (grid.y(tile) - 1) * grid.width() + grid.x(tile) - 1;
        cells[cell] = (char) (cells[cell] | (piece << Byte.SIZE));
    }

    /** Hashes a grid's size and then its cells in reading order, four at a time. */
    static long hashGrid(int width, int height, char[] cells) {
        long hash = Rng.fold(Rng.fold(0, width), height);
        long group = 0;
        for (int i = 0; i < cells.length; i++) {
            group = (group << Character.SIZE) | cells[i];
            if (i % 4 == 3 || i == cells.length - 1) {
                hash = Rng.fold(hash, group);
                group = 0;
            }
        }
        return hash;
    }

    /** The low 60 bits, as in {@code 7kq2-m9xd-4tbw}. */
    public static String text(long hash) {
        StringBuilder id = new StringBuilder(LENGTH + 2);
        for (int i = LENGTH - 1; i >= 0; i--) {
            id.append(DIGITS.charAt((int) (hash >>> (i * DIGIT_BITS)) & 31));
            if (i > 0 && i % 4 == 0) {
                id.append('-');
            }
        }
        return id.toString();
    }
}
