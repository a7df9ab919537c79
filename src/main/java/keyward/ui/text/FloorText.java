package keyward.ui.text;

import java.util.ArrayList;
import java.util.List;
import keyward.grid.Grid;
import keyward.grid.Move;
import keyward.grid.Terrain;
import keyward.rules.Feature;
import keyward.rules.Floor;
import keyward.rules.Kind;
import keyward.rules.Monster;
import keyward.rules.State;
import keyward.solver.Solver;

/** A floor as text, inside its boundary. A tile is two columns: what is there, then the way that a route leaves it. */
public final class FloorText {
    private static final int PAGE_WIDTH = 80;
    private static final String GAP = "   ";

    private final Grid grid;
    private final char[][] rows;

    private FloorText(Floor floor, State state) {
        grid = floor.grid();
        rows = new char[grid.height() + 2][2 * (grid.width() + 2)];
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x <= grid.width() + 1; x++) {
                Terrain terrain = grid.terrain(grid.tile(x, y));
                rows[y][2 * x] = terrain.symbol();
                rows[y][2 * x + 1] = terrain == Terrain.WALL ? terrain.symbol() : ' ';
            }
        }
        for (Feature feature : floor.features()) {
            put(feature.tile(), feature.type() == Feature.Type.VAULT ? '$' : '?');
        }
        put(floor.door(), '+');
        if (!state.hasKey()) {
            put(floor.key(), '!');
        }
        for (Monster monster : state.monsters()) {
            put(monster.tile(), letter(monster.kind()));
        }
        put(state.player(), '@');
    }

    /** The floor as it was dealt. Every line ends in a line feed. */
    public static String draw(Floor floor) {
        return draw(floor, floor.arrive(1));
    }

    /** The floor with the player, the key and the monsters as they are in a state. */
    public static String draw(Floor floor, State state) {
        return String.join("\n", new FloorText(floor, state).lines()) + "\n";
    }

    /** A winning route as two maps, to the key and then to the door. Each shows the pieces as that leg starts. */
    public static String route(Floor floor, int health, String route) {
        List<State> states = Solver.follow(floor, floor.arrive(health), route);
        int taken = 0;
        while (taken < states.size() - 1 && !states.get(taken).hasKey()) {
            taken++;
        }
        List<String> first = leg("To the key", floor, states.subList(0, taken + 1));
        List<String> second = leg("To the door", floor, states.subList(taken, states.size()));
        int width = Math.max(first.get(0).length(), first.get(1).length());
        if (2 * width + GAP.length() > PAGE_WIDTH) {
            return String.join("\n", first) + "\n" + String.join("\n", second) + "\n";
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < first.size(); i++) {
            String left = first.get(i);
            text.append(left + " ".repeat(width - left.length()) + GAP + second.get(i) + "\n");
        }
        return text.toString();
    }

    /** A monster's letter. A boss's is a capital. */
    public static char letter(Kind kind) {
        return kind.boss() ? Character.toUpperCase(kind.letter()) : kind.letter();
    }

    private static List<String> leg(String title, Floor floor, List<State> states) {
        FloorText map = new FloorText(floor, states.get(0));
        for (int i = 1; i < states.size(); i++) {
            map.step(states.get(i - 1).player(), states.get(i).player());
        }
        List<String> lines = map.lines();
        lines.add(0, title);
        return lines;
    }

    private void step(int from, int to) {
        Move way = grid.heading(from, to);
        char[] row = rows[grid.y(from)];
        int column = 2 * grid.x(from);
        row[column + 1] = switch (way) {
            case NORTH -> '^';
            case EAST -> '>';
            case SOUTH -> 'v';
            case WEST -> '<';
            case WAIT -> row[column + 1];
        };
        if (row[column] == Terrain.FLOOR.symbol()) {
            row[column] = '*';
        }
    }

    private void put(int tile, char symbol) {
        rows[grid.y(tile)][2 * grid.x(tile)] = symbol;
    }

    private List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (char[] row : rows) {
            lines.add(new String(row));
        }
        return lines;
    }
}
