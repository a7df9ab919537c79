package keyward.ui.terminal;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads xterm's mouse reports, in the SGR form and the older one of three characters. */
final class MouseReport {
    private static final Pattern SGR_PRESS = Pattern.compile("\\[<(\\d{1,3});(\\d{1,4});(\\d{1,4})M");
    private static final int MODIFIERS = 4 | 8 | 16;
    private static final int WHEEL_UP = 64;
    private static final int WHEEL_DOWN = 65;

    private MouseReport() {}

    /** The click or scroll in a sequence without its Esc, or null for a release, a drag or anything else. */
    static @Nullable Input parse(String text) {
        if (text.startsWith("[M") && text.length() == 5) {
            // Past column 95 the bytes are not UTF-8, and the position is lost.
            boolean legible = text.charAt(3) < 0x80 && text.charAt(4) < 0x80;
            return legible ? input(text.charAt(2) - ' ', text.charAt(3) - ' ', text.charAt(4) - ' ') : null;
        }
        Matcher press = SGR_PRESS.matcher(text);
        if (!press.matches()) {
            return null;
        }
        return input(
                Integer.parseInt(press.group(1)), Integer.parseInt(press.group(2)), Integer.parseInt(press.group(3)));
    }

    private static @Nullable Input input(int code, int column, int row) {
        int x = column - 1;
        int y = row - 1;
        if (x < 0 || y < 0) {
            return null;
        }
        return switch (code & ~MODIFIERS) {
            case 0 -> new Input.Click(x, y, Input.Button.LEFT);
            case 1 -> new Input.Click(x, y, Input.Button.MIDDLE);
            case 2 -> new Input.Click(x, y, Input.Button.RIGHT);
            case WHEEL_UP -> new Input.Scroll(x, y, -1);
            case WHEEL_DOWN -> new Input.Scroll(x, y, 1);
            default -> null;
        };
    }
}
