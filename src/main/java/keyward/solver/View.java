package keyward.solver;

import java.util.Arrays;
import java.util.List;
import keyward.grid.Grid;
import keyward.grid.Move;
import keyward.grid.SeenTiles;
import keyward.grid.Terrain;
import keyward.grid.TileMap;
import keyward.rules.Action;
import keyward.rules.Floor;
import keyward.rules.Knowledge;
import keyward.rules.Monster;
import keyward.rules.Mood;
import keyward.rules.Pieces;
import keyward.rules.Rules;
import keyward.rules.State;
import keyward.rules.Step;
import org.jspecify.annotations.Nullable;

/**
 * A floor as the player has it on screen. Bots and automatic travel decide from this alone, and it answers nothing
 * about a tile that has not been seen.
 */
public final class View {
    private final Floor floor;
    private final Grid grid;
    private final State state;
    private final State seen;
    private final Knowledge knowledge;

    private View(Floor floor, State state, Knowledge knowledge) {
        this.floor = floor;
        grid = floor.grid();
        this.state = state;
        seen = state.asSeen(grid);
        this.knowledge = knowledge;
    }

    public static View of(Floor floor, State state, Knowledge knowledge) {
        return new View(floor, state, knowledge);
    }

    public static View onArrival(Floor floor, State state) {
        Knowledge knowledge = floor.puzzle()
                ? unfogged(SeenTiles.whole(floor.grid()), state)
                : Knowledge.onArrival(floor.grid(), state);
        return of(floor, state, knowledge);
    }

    private static Knowledge unfogged(SeenTiles whole, State state) {
        return new Knowledge(whole, state.runes(), Pieces.of(List.of()));
    }

    /** The view once the floor has gone on to the next state. */
    public View after(State next) {
        return new View(
                floor,
                next,
                floor.puzzle() ? unfogged(knowledge.memory(), next) : knowledge.after(grid, seen, next.asSeen(grid)));
    }

    /** For coordinates only. */
    public TileMap plane() {
        return grid;
    }

    /** The state, with only what is in view. */
    public State seen() {
        return seen;
    }

    public Knowledge knowledge() {
        return knowledge;
    }

    public int player() {
        return seen.player();
    }

    public boolean knows(int tile) {
        return knowledge.memory().knows(tile);
    }

    /** Whether a tile is in view now. */
    public boolean lit(int tile) {
        return grid.shows(seen.player(), tile);
    }

    public @Nullable Terrain terrain(int tile) {
        return knows(tile) ? grid.terrain(tile) : null;
    }

    public int start() {
        return floor.start();
    }

    /** The door's tile, or {@code NOWHERE} until it has been seen. */
    public int door() {
        return knows(floor.door()) ? floor.door() : TileMap.NOWHERE;
    }

    /** The key's tile, or {@code NOWHERE} until it has been seen and once it has been taken. */
    public int key() {
        return !seen.hasKey() && knows(floor.key()) ? floor.key() : TileMap.NOWHERE;
    }

    /** The monsters that are shown although out of view: sleepers where they were last seen, or in a puzzle all. */
    public List<Monster> outOfSight() {
        return floor.puzzle()
                ? state.monsters().stream()
                        .filter(monster -> !grid.sees(player(), monster.tile()))
                        .toList()
                : knowledge.sleepers();
    }

    /** The monster that is shown on a tile, in view or {@link #outOfSight}. */
    public @Nullable Monster monsterAt(int tile) {
        for (Monster sleeper : outOfSight()) {
            if (sleeper.tile() == tile) {
                return sleeper;
            }
        }
        return seen.monsterAt(tile);
    }

    /** Whether a monster in view is awake. */
    public boolean threatened() {
        for (Monster monster : seen.monsters()) {
            if (monster.mood() != Mood.ASLEEP && !monster.kind().inert()) {
                return true;
            }
        }
        return false;
    }

    /** Whether a tile is known to be safe ground. */
    public boolean safe(int tile) {
        return knows(tile) && grid.safe(tile);
    }

    /** Whether a known tile has an unseen neighbour, so that going there would show something new. */
    public boolean frontier(int tile) {
        int row = grid.tile(0, 1);
        return !(knows(tile - 1) && knows(tile + 1) && knows(tile - row) && knows(tile + row));
    }

    /** What an action would do to what is in view, or null if it is not possible. */
    public @Nullable Step preview(Action action) {
        return Rules.preview(floor, seen, action);
    }

    public @Nullable Step preview(Move move) {
        return preview(Action.of(move));
    }

    /** The known tiles that a monster in view has marked. */
    public int[] marks(Monster monster) {
        int[] marks = monster.marks(grid);
        int count = 0;
        for (int tile : marks) {
            marks[count] = tile;
            count += lit(tile) ? 1 : 0;
        }
        return Arrays.copyOf(marks, count);
    }

    /** A floor made from memory, for thinking further ahead than a preview. */
    Floor imagine() {
        return floor.asRemembered(knowledge.memory());
    }
}
