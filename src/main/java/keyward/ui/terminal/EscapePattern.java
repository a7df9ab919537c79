package keyward.ui.terminal;

import com.googlecode.lanterna.input.CharacterPattern;
import com.googlecode.lanterna.input.EscapeSequenceCharacterPattern;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Matches every escape sequence to its end, known or not. Each unfinished start matches too, as a sequence to ignore,
 * so that no piece of one is ever read as a key.
 */
final class EscapePattern implements CharacterPattern {
    /** What may follow Esc to start a sequence: CSI, SS3, and the strings OSC, DCS, APC, PM and SOS. */
    static final String INTRODUCERS = "[O]P_^X";

    /** The name of numpad 5, for which Lanterna has no key. */
    static final KeyType CENTER = KeyType.Unknown;

    /** How long a lone Esc waits to become the start of a sequence. */
    private static final int ESC_MILLIS = 25;
    /** How long a sequence that has plainly begun waits for the rest. */
    private static final int SEQUENCE_MILLIS = 250;

    private static final char ESC = '\033';
    private static final char BELL = '\007';
    private static final int LONGEST_KNOWN = 24;
    /** What the application keypad sends as {@code ESC O j} to {@code ESC O y}. */
    private static final String KEYPAD = "*+,-./0123456789";

    /** A sequence that is not a key: a mouse report, the start of a paste, or (with no text) one to ignore. */
    static final class Report extends KeyStroke {
        final String text;

        Report(String text) {
            super(KeyType.Unknown);
            this.text = text;
        }
    }

    private static final Matching UNFINISHED = new Matching(true, new Report(""));
    private static final Matching IGNORED = new Matching(new Report(""));

    private final Keys keys = new Keys();
    private int patienceMillis;

    /** How long to wait for more after the characters last matched: 0 if nothing can follow them. */
    int patienceMillis() {
        return patienceMillis;
    }

    @Override
    public @Nullable Matching match(List<Character> chars) {
        Matching matching = null;
        if (chars.get(0) == ESC && chars.size() == 1) {
            matching = new Matching(true, new KeyStroke(KeyType.Escape));
        } else if (chars.get(0) == ESC && INTRODUCERS.indexOf(chars.get(1)) >= 0) {
            matching = chars.size() == 2 ? UNFINISHED : matchBody(chars);
        }
        int wait = chars.size() == 1 ? ESC_MILLIS : SEQUENCE_MILLIS;
        patienceMillis = matching != null && matching.partialMatch ? wait : 0;
        return matching;
    }

    private @Nullable Matching matchBody(List<Character> chars) {
        int size = chars.size();
        char introducer = chars.get(1);
        char first = chars.get(2);
        char last = chars.get(size - 1);
        if (introducer != '[' && introducer != 'O') {
            return matchString(chars.get(size - 2), last);
        }
        if (last < ' ') {
            return null;
        }
        if (introducer == '[' && first == 'M') {
            // The old mouse report: three characters of any kind follow.
            return size < 6 ? UNFINISHED : report(chars);
        }
        if (introducer == '[' && first == '[') {
            // F1 to F5 on the Linux console.
            return size < 4 ? UNFINISHED : key(last >= 'A' && last <= 'E' ? keys.function(last - 'A') : null);
        }
        boolean rxvtShift = last == '$' && size <= 5 && Character.isDigit(first);
        if (last < '@' && !rxvtShift) {
            return UNFINISHED;
        }
        if (size > LONGEST_KNOWN) {
            return IGNORED;
        }
        Matching known = keys.match(chars);
        return known != null ? known : report(chars);
    }

    private static @Nullable Matching matchString(char previous, char last) {
        if (previous == ESC) {
            return last == '\\' ? IGNORED : null;
        }
        if (last == ESC) {
            return Matching.NOT_YET;
        }
        if (last == BELL) {
            return IGNORED;
        }
        return last < ' ' ? null : UNFINISHED;
    }

    private static Matching key(@Nullable KeyStroke key) {
        return key == null ? IGNORED : new Matching(key);
    }

    private static Matching report(List<Character> chars) {
        StringBuilder text = new StringBuilder();
        for (char c : chars.subList(1, chars.size())) {
            text.append(c);
        }
        return new Matching(new Report(text.toString()));
    }

    /** Lanterna's table of keys, with the keypad and rxvt added, and {@code ESC O A} read as a plain arrow. */
    private static final class Keys extends EscapeSequenceCharacterPattern {
        Keys() {
            stdMap.put(7, KeyType.Home);
            stdMap.put(8, KeyType.End);
        }

        @Nullable
        KeyStroke function(int fromZero) {
            return getKeyStroke(stdMap.get(11 + fromZero), 0);
        }

        @Override
        protected @Nullable KeyStroke getKeyStrokeRaw(char first, int number, int modifiers, char last, boolean esc) {
            if (last == '~' || last == '$' || last == '^') {
                int rxvt = last == '$' ? SHIFT : CTRL;
                return getKeyStroke(stdMap.get(number), last == '~' ? Math.max(0, modifiers - 1) : rxvt);
            }
            if (number > 1) {
                // A reply such as a cursor position, not a key.
                return null;
            }
            if (first == 'O' && last >= 'j' && last <= 'y') {
                return new KeyStroke(KEYPAD.charAt(last - 'j'), false, false);
            }
            if (first == 'O' && last == 'M') {
                return new KeyStroke(KeyType.Enter);
            }
            if (last >= 'a' && last <= 'd' && number == 0) {
                return getKeyStroke(finMap.get(Character.toUpperCase(last)), first == 'O' ? CTRL : SHIFT);
            }
            return getKeyStroke(finMap.get(last), Math.max(0, modifiers - 1));
        }
    }
}
