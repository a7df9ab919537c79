package keyward.ui.terminal;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Just enough of a true-colour terminal to replay a painter's text. It fails on anything else. */
final class Emulator {
    private static final Pattern TOKEN = Pattern.compile("\033\\[(\\??[\\d;]*)([A-Za-z])|(\033D|.)", Pattern.DOTALL);

    final Canvas screen;
    private Style pen = Style.PLAIN;
    private int x;
    private int y;
    private boolean cursorVisible;

    Emulator(int width, int height) {
        screen = new Canvas(width, height);
    }

    void play(String text) {
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            if ("\b".equals(token.group(3))) {
                x--;
            } else if ("\033D".equals(token.group(3))) {
                y++;
            } else if (token.group(3) != null) {
                x = Math.min(screen.text(x, y, token.group(3), pen), screen.width() - 1);
            } else if (token.group(1).equals("?25")) {
                cursorVisible = token.group(2).equals("h");
            } else {
                int[] numbers = Arrays.stream(token.group(1).split(";", -1))
                        .mapToInt(number -> Integer.parseInt("0" + number))
                        .toArray();
                command(token.group(2), numbers);
            }
        }
        screen.cursor(cursorVisible ? x : -1, y);
    }

    private void command(String letter, int[] numbers) {
        int count = Math.max(1, numbers[0]);
        switch (letter) {
            case "A" -> y -= count;
            case "B" -> y += count;
            case "C" -> x += count;
            case "D" -> x -= count;
            case "H" -> {
                y = count - 1;
                x = numbers.length > 1 ? numbers[1] - 1 : 0;
            }
            case "J" -> screen.clear(pen);
            case "m" -> select(numbers);
            default -> throw new AssertionError("Unknown command " + letter);
        }
    }

    private void select(int[] codes) {
        int at = 0;
        while (at < codes.length) {
            int code = codes[at++];
            int colour = -1;
            if (code == 38 || code == 48) {
                boolean indexed = codes[at] == 5;
                colour = indexed
                        ? Palette.rgb(codes[at + 1])
                        : (codes[at + 1] << 16) | (codes[at + 2] << 8) | codes[at + 3];
                at += indexed ? 2 : 4;
            }
            pen = switch (code) {
                case 0 -> Style.PLAIN;
                case 1 -> pen.bold();
                case 4 -> new Style(pen.foreground(), pen.background(), pen.flags() | Style.UNDERLINE);
                case 7 -> pen.reverse();
                case 22 -> without(Style.BOLD);
                case 24 -> without(Style.UNDERLINE);
                case 27 -> without(Style.REVERSE);
                case 38, 39 -> pen.withForeground(colour);
                case 48, 49 -> pen.withBackground(colour);
                default -> throw new AssertionError("Unknown SGR " + code);
            };
        }
    }

    private Style without(int flag) {
        return new Style(pen.foreground(), pen.background(), pen.flags() & ~flag);
    }
}
