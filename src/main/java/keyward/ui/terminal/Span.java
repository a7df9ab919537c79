package keyward.ui.terminal;

/** Neighbouring cells of one row that can be written in one style. Spans sort by background, then foreground. */
final class Span implements Comparable<Span> {
    final int x;
    final int y;
    final StringBuilder text = new StringBuilder();
    /** The column after its last cell. */
    int end;
    /** The first cell that is not blank, if there is one. It sets the style. */
    Cell sample;

    Span(int x, int y, Cell first) {
        this.x = x;
        this.y = y;
        end = x;
        sample = first;
        add(first);
    }

    boolean accepts(Cell cell) {
        if (sample.isBlank() || cell.isBlank()) {
            return sample.style.background() == cell.style.background()
                    && !sample.style.marksSpaces()
                    && !cell.style.marksSpaces();
        }
        return sample.style.pack() == cell.style.pack();
    }

    void add(Cell cell) {
        sample = sample.isBlank() ? cell : sample;
        text.append(cell.glyph);
        end += Canvas.columns(cell.glyph);
    }

    boolean endsWide() {
        return end - x != text.length();
    }

    @Override
    public int compareTo(Span other) {
        return Long.compare(sample.style.pack(), other.sample.style.pack());
    }
}
