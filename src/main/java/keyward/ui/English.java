package keyward.ui;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import keyward.grid.Move;
import keyward.grid.TileMap;
import keyward.rules.Kind;
import keyward.run.Command;

/** Small pieces of grammar. */
public final class English {
    private English() {}

    public static String upper(String text) {
        return text.toUpperCase(Locale.ROOT);
    }

    public static String capital(String text) {
        return text.isEmpty() ? text : upper(text.substring(0, 1)) + text.substring(1);
    }

    /** As in "an ogre". */
    public static String a(String noun) {
        return ("aeiou".indexOf(noun.charAt(0)) >= 0 ? "an " : "a ") + noun;
    }

    /** As in "1 turn" or "3 turns". */
    public static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : noun.endsWith("s") || noun.endsWith("x") ? "es" : "s");
    }

    /** As in "1st" or "12th". */
    public static String ordinal(int number) {
        int last = number / 10 % 10 == 1 ? 0 : number % 10;
        return number + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
    }

    /** As in "a, b and c". */
    public static String list(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /** As in "2 rats and an ogre". */
    public static String crowd(List<Kind> kinds) {
        return list(groups(kinds));
    }

    /** A phrase for each kind among some monsters. */
    static List<String> groups(List<Kind> kinds) {
        List<String> groups = new ArrayList<>();
        for (Kind kind : new LinkedHashSet<>(kinds)) {
            int number = Collections.frequency(kinds, kind);
            groups.add(
                    kind.parts() > 1
                            ? (number == 1 ? "a letter" : number + " letters") + " of the " + kind.id()
                            : number == 1 ? a(kind.id()) : count(number, kind.id()));
        }
        return groups;
    }

    public static String name(Move move) {
        return new Command.Go(move).text();
    }

    /** Where one tile is from another, as in "2 north 3 east". */
    public static String bearing(TileMap plane, int from, int to) {
        int dx = plane.x(to) - plane.x(from);
        int dy = plane.y(to) - plane.y(from);
        String down = dy == 0 ? "" : Math.abs(dy) + (dy < 0 ? " north" : " south");
        String across = dx == 0 ? "" : Math.abs(dx) + (dx < 0 ? " west" : " east");
        return from == to ? "here" : (down + " " + across).strip();
    }
}
