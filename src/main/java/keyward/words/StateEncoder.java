package keyward.words;

import java.io.ByteArrayOutputStream;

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

    private final int[] cells;
    private final int[] arcsInto;

    /** Each shared state's number plus one, once it is written. */
    private final int[] numbers;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private int shared;

    private StateEncoder(int[] cells) {
        this.cells = cells;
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
        return encoder.out.toByteArray();
    }

    private void state(int state) {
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
                number(numbers[target] - 1);
            }
        }
        if (isShared) {
            numbers[state] = ++shared;
        }
    }

    private void number(int number) {
        int rest = number;
        for (; rest >= 0x80; rest >>>= 7) {
            out.write(rest | 0x80);
        }
        out.write(rest);
    }
}
