package keyward.ui.terminal;

import java.util.List;

/** Something that happened at the terminal. Escape sequences that mean nothing here never become inputs. */
public sealed interface Input {
    /**
     * A key press. Its name is the character it types ({@code a}, {@code A}, {@code ?}) or one of {@link #NAMED}, after
     * any of {@code ctrl-}, {@code alt-} and {@code shift-} in that order. Numpad digits are plain digits; with Num
     * Lock off they are arrows, {@code home}, {@code end}, {@code pageup}, {@code pagedown} and {@code center}.
     *
     * @param nanos when it arrived, by the display's clock
     */
    record Key(String name, long nanos) implements Input {
        public static final List<String> NAMED = List.of(
                "up",
                "down",
                "left",
                "right",
                "home",
                "end",
                "pageup",
                "pagedown",
                "center",
                "insert",
                "delete",
                "enter",
                "esc",
                "tab",
                "space",
                "backspace",
                "f1",
                "f2",
                "f3",
                "f4",
                "f5",
                "f6",
                "f7",
                "f8",
                "f9",
                "f10",
                "f11",
                "f12");

        private static final List<String> UNMODIFIED = List.of("enter", "esc", "tab", "space", "backspace");

        /** Whether a key can arrive under this name. {@code ctrl-i} cannot, as terminals send it as {@code tab}. */
        public static boolean isValidName(String name) {
            String afterCtrl = without("ctrl-", name);
            String afterAlt = without("alt-", afterCtrl);
            String base = without("shift-", afterAlt);
            if (UNMODIFIED.contains(base)) {
                return name.equals(base) || name.equals("shift-tab") || name.equals("ctrl-space");
            }
            if (NAMED.contains(base)) {
                return true;
            }
            if (!isCharacter(base) || !base.equals(afterAlt)) {
                return false;
            }
            if (name.startsWith("alt-") && EscapePattern.INTRODUCERS.contains(base)) {
                return false;
            }
            // Ctrl-Z suspends the program, and H, I, J and M are Backspace, Tab and Enter.
            return name.equals(afterCtrl) || (afterCtrl.equals(base) && "abcdefgklnopqrstuvwxy\\]^_".contains(base));
        }

        /** What this key types into a text field, or "" if nothing. */
        public String text() {
            if (name.equals("space")) {
                return " ";
            }
            return isCharacter(name) ? name : "";
        }

        private static boolean isCharacter(String name) {
            return name.codePointCount(0, name.length()) == 1
                    && name.charAt(0) != ' '
                    && !Character.isISOControl(name.charAt(0));
        }

        private static String without(String prefix, String name) {
            return name.startsWith(prefix) ? name.substring(prefix.length()) : name;
        }
    }

    enum Button {
        LEFT,
        MIDDLE,
        RIGHT
    }

    /** A mouse button went down on a cell. */
    record Click(int x, int y, Button button) implements Input {}

    /** The wheel turned over a cell: {@code lines} is -1 for up and 1 for down. */
    record Scroll(int x, int y, int lines) implements Input {}

    /** Pasted text, cut at {@link #LIMIT} characters. Its only control characters are newline and tab. */
    record Paste(String text) implements Input {
        public static final int LIMIT = 65_536;
    }

    /** {@link Display#canvas} is now a blank canvas of this size, and needs drawing. */
    record Resize(int width, int height) implements Input {}

    /** The terminal is gone or the process was told to end: save and quit. Every later read gives this again. */
    record Closed() implements Input {}

    /** Someone called {@link Display#wake}. */
    record Wake() implements Input {}
}
