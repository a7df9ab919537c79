package keyward.ui.terminal;

import com.googlecode.lanterna.input.AltAndCharacterPattern;
import com.googlecode.lanterna.input.BasicCharacterPattern;
import com.googlecode.lanterna.input.CharacterPattern;
import com.googlecode.lanterna.input.CtrlAndCharacterPattern;
import com.googlecode.lanterna.input.InputDecoder;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.NormalCharacterPattern;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Turns a terminal's characters into inputs, with Lanterna's decoder. */
final class KeyReader {
    static final String SUSPEND = "ctrl-z";

    /** How long a paste may stall before it is taken to have lost its end. */
    private static final int PASTE_MILLIS = 2000;

    static final String PASTE_START = "[200~";
    static final String PASTE_END = "\033[201~";

    private final KeySource source;
    private final LongSupplier clock;
    private final Consumer<String> reports;
    private final EscapePattern escapes = new EscapePattern();
    private final InputDecoder decoder = new InputDecoder(new Feed());
    private final char[] buffer = new char[8192];
    private int position;
    private int limit;
    private long arrival;
    private char highSurrogate;

    /** {@code reports} gets each whole sequence that is not a key, without its Esc. */
    KeyReader(KeySource source, LongSupplier clock, Consumer<String> reports) {
        this.reports = reports;
        this.source = source;
        this.clock = clock;
        // Where two match, the later wins.
        List<CharacterPattern> patterns = List.of(
                new NormalCharacterPattern(),
                new CtrlAndCharacterPattern(),
                new AltAndCharacterPattern(),
                new BasicCharacterPattern(new KeyStroke(KeyType.Tab), '\t'),
                new BasicCharacterPattern(new KeyStroke(KeyType.Enter), '\r'),
                new BasicCharacterPattern(new KeyStroke(KeyType.Enter), '\n'),
                new BasicCharacterPattern(new KeyStroke(KeyType.Backspace), '\b'),
                new BasicCharacterPattern(new KeyStroke(KeyType.Backspace), '\177'),
                escapes);
        decoder.addProfile(() -> patterns);
    }

    /** Waits for the next input. The end of input is {@link Input.Closed}. */
    Input next() throws IOException {
        Input input = null;
        while (input == null) {
            input = translate(decoder.getNextCharacter(true));
        }
        return input;
    }

    private @Nullable Input translate(KeyStroke stroke) throws IOException {
        if (stroke instanceof EscapePattern.Report report) {
            reports.accept(report.text);
            return report.text.equals(PASTE_START) ? paste() : MouseReport.parse(report.text);
        }
        if (stroke.getKeyType() == KeyType.EOF) {
            return new Input.Closed();
        }
        String name = baseName(stroke);
        name = stroke.isShiftDown() ? "shift-" + name : name;
        name = stroke.isAltDown() ? "alt-" + name : name;
        name = stroke.isCtrlDown() ? "ctrl-" + name : name;
        return Input.Key.isValidName(name) || name.equals(SUSPEND) ? new Input.Key(name, arrival) : null;
    }

    private String baseName(KeyStroke stroke) {
        KeyType type = stroke.getKeyType();
        if (type == EscapePattern.CENTER) {
            return "center";
        }
        return switch (type) {
            case Character -> characterName(stroke.getCharacter());
            case ArrowUp -> "up";
            case ArrowDown -> "down";
            case ArrowLeft -> "left";
            case ArrowRight -> "right";
            case Escape -> "esc";
            case ReverseTab -> stroke.isShiftDown() ? "tab" : "shift-tab";
            default -> type.name().toLowerCase(Locale.ROOT);
        };
    }

    private String characterName(char c) {
        if (Character.isHighSurrogate(c)) {
            highSurrogate = c;
            return "";
        }
        if (Character.isLowSurrogate(c)) {
            return new String(new char[] {highSurrogate, c});
        }
        return c == ' ' ? "space" : String.valueOf(c);
    }

    private Input paste() throws IOException {
        StringBuilder text = new StringBuilder();
        int matched = 0;
        while (matched < PASTE_END.length() && arrives(PASTE_MILLIS) && fill()) {
            char c = buffer[position++];
            matched = c == PASTE_END.charAt(matched) ? matched + 1 : (c == PASTE_END.charAt(0) ? 1 : 0);
            if (text.length() < Input.Paste.LIMIT + PASTE_END.length()) {
                text.append(c);
            }
        }
        text.setLength(Math.min(text.length() - matched, Input.Paste.LIMIT));
        return new Input.Paste(text.toString().replaceAll("\r\n?", "\n").replaceAll("[\\p{Cc}&&[^\n\t]]", ""));
    }

    private boolean arrives(int millis) throws IOException {
        return position < limit || source.await(millis);
    }

    /** Waits until the buffer holds a character, and returns false at the end of input. */
    private boolean fill() throws IOException {
        if (position == limit) {
            position = 0;
            limit = Math.max(0, source.read(buffer));
            arrival = clock.getAsLong();
        }
        return position < limit;
    }

    /**
     * Gives the decoder one character at a time, so that it holds none of a paste. The decoder asks {@link #ready}
     * whether a sequence goes on, and its own wait for that comes only in steps of 250 ms.
     */
    private final class Feed extends Reader {
        @Override
        public boolean ready() throws IOException {
            return escapes.patienceMillis() > 0 && arrives(escapes.patienceMillis());
        }

        @Override
        public int read(char[] target, int offset, int length) throws IOException {
            if (!fill()) {
                return -1;
            }
            target[offset] = buffer[position++];
            return 1;
        }

        @Override
        public void close() {}
    }
}
