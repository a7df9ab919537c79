package keyward.words;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Writes states depth first. A state is written in place where it is first reached, so only later arcs to it need an
 * address, and only states that have such arcs are numbered.
 */
final class StateEncoder {
    /** The low bits of a state's byte count its arcs; those of an arc's byte give its letter. */
    static final int VALUE = 0x1F;

    static final int STATE_ACCEPTS = 0x20;
    static final int STATE_SHARED = 0x40;
    static final int ARC_TO_SHARED = 0x80;

    /**
     * Sections 0 to 25 hold the numbers that each letter's arcs refer to: a letter tends to lead to the same few
     * states, so they compress better together. This last section holds the bytes of states and arcs.
     */
    static final int SHAPES = States.ALPHABET;

    static final int SECTIONS = SHAPES + 1;
    static final int TABLE_BYTES = SECTIONS * Integer.BYTES;

    private final int[] cells;
    private final int[] arcsInto;

    /** Each shared state's number plus one, once it is written. */
    private final int[] numbers;

    private final ByteArrayOutputStream[] sections = new ByteArrayOutputStream[SECTIONS];
    private int shared;

    private StateEncoder(int[] cells) {
        this.cells = cells;
        Arrays.setAll(sections, section -> new ByteArrayOutputStream());
        arcsInto = new int[cells.length];
        numbers = new int[cells.length];
        for (int state = 0; state < cells.length; state += 1 + States.arcCount(cells[state])) {
            for (int arc = States.arcCount(cells[state]); arc > 0; arc--) {
                arcsInto[cells[state + arc]]++;
            }
        }
    }

    static byte[] encode(int[] cells, int root) {
        StateEncoder encoder = new StateEncoder(cells);
        encoder.state(root);
        return join(encoder.sections);
    }

    /** A table of where each section ends, then the sections. */
    private static byte[] join(ByteArrayOutputStream[] sections) {
        ByteBuffer table = ByteBuffer.allocate(TABLE_BYTES);
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        for (ByteArrayOutputStream section : sections) {
            body.writeBytes(section.toByteArray());
            table.putInt(TABLE_BYTES + body.size());
        }
        return ByteBuffer.allocate(TABLE_BYTES + body.size())
                .put(table.array())
                .put(body.toByteArray())
                .array();
    }

    private void state(int state) {
        ByteArrayOutputStream out = sections[SHAPES];
        int header = cells[state];
        boolean isShared = arcsInto[state] > 1;
        out.write(
                States.arcCount(header) | (States.accepts(header) ? STATE_ACCEPTS : 0) | (isShared ? STATE_SHARED : 0));
        for (int letters = header & States.LETTERS; letters != 0; letters &= letters - 1) {
            int letter = Integer.numberOfTrailingZeros(letters);
            int target = States.target(cells, state, 1 << letter);
            if (numbers[target] == 0) {
                out.write(letter);
                state(target);
            } else {
                out.write(letter | ARC_TO_SHARED);
                number(sections[letter], numbers[target] - 1);
            }
        }
        if (isShared) {
            numbers[state] = ++shared;
        }
    }

    private static void number(ByteArrayOutputStream out, int number) {
        int rest = number;
        for (; rest >= 0x80; rest >>>= 7) {
            out.write(rest | 0x80);
        }
        out.write(rest);
    }
}
