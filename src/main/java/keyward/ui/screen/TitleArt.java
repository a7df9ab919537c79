package keyward.ui.screen;

import java.util.List;
import java.util.Objects;
import keyward.content.monsters.Monsters;
import keyward.rules.Kind;
import keyward.ui.English;
import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Style;

/** The picture on the title screen: the game's name over a room in which a word runs through three monsters. */
final class TitleArt {
    /** How many rows {@link #paint} fills. */
    static final int HEIGHT = 15;

    private static final String[] NAME = {
        "#  # #### #   # #   #  ##  ###  ### ",
        "# #  #     # #  #   # #  # #  # #  #",
        "##   ###    #   # # # #### ###  #  #",
        "# #  #      #   ## ## #  # # #  #  #",
        "#  # ####   #   #   # #  # #  # ### "
    };
    private static final int[] NAME_COLOURS = {0xffffaf, 0xffd75f, 0xffaf00, 0xd78700, 0xaf5f00};

    private static final String[] ROOM = {
        "#################", "#..#.........#!.#", "#...............+", "#.....#.........#", "#################"
    };
    private static final int TILE = 3;

    /** A letter of the word, its tile, and whether a monster stands there to lend it. */
    private record Letter(char letter, int x, int y, boolean lent) {}

    private static final int PLAYER_X = 4;
    private static final int PLAYER_Y = 2;
    private static final List<Letter> WORD = List.of(
            new Letter('t', 5, 2, true),
            new Letter('h', 6, 2, false),
            new Letter('r', 7, 2, true),
            new Letter('e', 8, 2, false),
            new Letter('a', 9, 2, true),
            new Letter('d', 10, 2, false));

    /** How many letters there are to lay. */
    static final int LETTERS = WORD.size();

    private final Theme theme;

    TitleArt(Theme theme) {
        this.theme = theme;
    }

    /** Draws it with the first {@code laid} letters of the word on the map. */
    void paint(Canvas canvas, int top, int laid) {
        name(canvas, top);
        int left = (canvas.width() - TILE * ROOM[0].length()) / 2;
        room(canvas, left, top + 6);
        thread(canvas, left, top + 6, laid);
        if (laid >= LETTERS) {
            centre(canvas, top + 11, caption(), theme.text);
        }
        centre(canvas, top + 13, "Spell a word through the monsters. They lend their letters.", theme.bright);
        centre(canvas, top + 14, "Find the key, reach the door, ten floors down.", theme.text);
    }

    private static String caption() {
        List<Kind> struck = WORD.stream()
                .filter(Letter::lent)
                .map(each -> Objects.requireNonNull(Monsters.named(String.valueOf(each.letter()))))
                .toList();
        return "One word strikes " + English.crowd(struck) + ".";
    }

    private static void centre(Canvas canvas, int y, String text, Style style) {
        canvas.text((canvas.width() - text.length()) / 2, y, text, style);
    }

    private void name(Canvas canvas, int top) {
        int scale = canvas.width() >= 2 * NAME[0].length() + 2 ? 2 : 1;
        for (int y = 0; y < NAME.length; y++) {
            String row = NAME[y].replace(" ", " ".repeat(scale))
                    .replace("#", theme.glyph("█", "#").repeat(scale));
            centre(canvas, top + y, row, theme.ink(NAME_COLOURS[y]));
        }
    }

    private Style onGround(Style style) {
        return theme.shaded ? style.withBackground(theme.surface(0x31281f)) : style;
    }

    private void room(Canvas canvas, int left, int top) {
        for (int y = 0; y < ROOM.length; y++) {
            for (int x = 0; x < ROOM[y].length(); x++) {
                char tile = ROOM[y].charAt(x);
                if (tile == '#') {
                    canvas.text(left + TILE * x, top + y, theme.glyph("█", "#").repeat(TILE), theme.ink(0x6b4f36));
                } else {
                    canvas.text(
                            left + TILE * x,
                            top + y,
                            " " + (tile == '.' ? theme.glyph("·", ".") : tile) + " ",
                            onGround(tile == '.' ? theme.quiet : theme.gold.bold()));
                }
            }
        }
        canvas.put(left + TILE * PLAYER_X + 1, top + PLAYER_Y, '@', onGround(theme.bright));
    }

    private void thread(Canvas canvas, int left, int top, int laid) {
        for (int i = 0; i < LETTERS; i++) {
            Letter each = WORD.get(i);
            int x = left + TILE * each.x();
            int y = top + each.y();
            if (i < laid) {
                canvas.text(
                        x,
                        y,
                        " " + Character.toUpperCase(each.letter()) + " ",
                        each.lent() ? theme.alert(theme.danger) : theme.alert(theme.target));
            } else if (each.lent()) {
                canvas.put(x + 1, y, each.letter(), onGround(theme.letter(each.letter())));
            }
        }
    }
}
