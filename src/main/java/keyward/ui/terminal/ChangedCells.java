package keyward.ui.terminal;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.terminal.ansi.ANSITerminal;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;

/**
 * The terminal under Lanterna's screen. It only notes which cells a refresh draws, because Lanterna would send them in
 * reading order, with an absolute move and whole colours each time, and {@link AnsiWriter} needs far fewer bytes.
 */
final class ChangedCells extends ANSITerminal {
    /** Cells are numbered in reading order. */
    final BitSet cells = new BitSet();

    private final TerminalSize size;
    private int cursor;

    ChangedCells(int width, int height) {
        super(InputStream.nullInputStream(), OutputStream.nullOutputStream(), StandardCharsets.UTF_8);
        size = new TerminalSize(width, height);
    }

    @Override
    protected TerminalSize findTerminalSize() {
        return size;
    }

    @Override
    public void setCursorPosition(int column, int row) {
        cursor = row * size.getColumns() + column;
    }

    @Override
    public void putString(String cell) {
        cells.set(cursor++);
    }
}
