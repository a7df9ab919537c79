package keyward.ui.screen;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import keyward.rules.Event;
import keyward.run.Casting;
import keyward.run.Game;
import keyward.spell.Caster;
import keyward.spell.Link;
import keyward.ui.English;
import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Style;

/** Draws one word on its thread: across the map, and as a line of text. Lent letters look the same in both. */
final class ThreadPainter {
    private final Theme theme;
    private final String word;
    private final List<Link> thread;
    private final int[] tiles;
    private final Caster caster;

    ThreadPainter(Theme theme, Game game, String word, List<Link> thread) {
        this.theme = theme;
        this.word = English.upper(word);
        this.thread = thread;
        caster = Casting.caster(game);
        tiles = ThreadLayout.of(game, thread, word.length());
    }

    /** A letter that a monster lends: black on gold, or reverse video. */
    static Style lent(Theme theme) {
        Style style = Style.of(0x000000, 0xffd75f);
        return theme.colourless ? style.bold().reverse() : style;
    }

    /** A letter that the rack pays: white on blue, or bold. */
    static Style paid(Theme theme) {
        return Style.of(0xffffff, theme.target).bold();
    }

    /** A letter that nobody lends. One that a boon makes free is white on green, or plain. */
    private Style unlent(int index) {
        return caster.free(word.toLowerCase(Locale.ROOT), index + 1) ? Style.of(0xffffff, 0x00875f) : paid(theme);
    }

    boolean isLent(int index) {
        return thread.stream().anyMatch(link -> link.place() == index + 1);
    }

    /** Draws the first letters. Each monster that the events slay is crossed out. */
    void paint(MapPainter map, int letters, List<Event> events) {
        for (int i = 0; i < letters; i++) {
            map.draw(tiles[i], new Sprite(word.charAt(i), ' ', isLent(i) ? lent(theme) : unlent(i)));
        }
        for (Event event : events) {
            if (event instanceof Event.Slain slain
                    && slain.cause().player()
                    && Arrays.stream(tiles, letters, tiles.length).noneMatch(tile -> tile == slain.tile())) {
                map.flag(slain.tile(), theme.glyph("×", "*").charAt(0), lent(theme));
            }
        }
    }

    /** Writes the first letters with the lent ones in brackets, as in {@code G[R]EA[T]}. Returns the next column. */
    int write(Canvas canvas, int left, int y, int letters) {
        return write(canvas, left, y, letters, true);
    }

    /** Without {@code brackets}, only colour tells the lent letters. */
    int write(Canvas canvas, int left, int y, int letters, boolean brackets) {
        int x = left;
        for (int i = 0; i < letters; i++) {
            String letter = word.substring(i, i + 1);
            x = isLent(i)
                    ? canvas.text(x, y, brackets ? "[" + letter + "]" : letter, lent(theme))
                    : canvas.text(x, y, letter, unlent(i));
        }
        return x;
    }
}
