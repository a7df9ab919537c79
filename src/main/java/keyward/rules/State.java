package keyward.rules;

import java.util.List;
import keyward.grid.Grid;
import keyward.grid.Tile;
import keyward.grid.TileMap;
import org.jspecify.annotations.Nullable;

/**
 * Everything about a floor that play changes. States share the monsters that did not change, so the solver can keep
 * thousands.
 *
 * @param turn turns spent on this floor
 * @param escaped the player has just gone through the door
 * @param bosses how many bosses live, seen or not; the door is barred until none does
 * @param omen where the announced reinforcements will arrive, or {@link TileMap#NOWHERE}
 * @param monsters every monster, seen or not
 */
public record State(
        @Tile int player,
        int health,
        int turn,
        boolean hasKey,
        boolean escaped,
        int bosses,
        List<Effect.Active> effects,
        @Tile int omen,
        Pieces<Monster> monsters,
        Pieces<Rune> runes) {

    /** A player who has just arrived among these monsters. */
    public static State arriving(int player, int health, List<Monster> monsters) {
        int bosses = 0;
        for (Monster monster : monsters) {
            bosses += monster.kind().boss() ? 1 : 0;
        }
        return new State(
                player,
                health,
                0,
                false,
                false,
                bosses,
                List.of(),
                TileMap.NOWHERE,
                Pieces.of(monsters),
                Pieces.of(List.of()));
    }

    public boolean dead() {
        return health <= 0;
    }

    /** The health of all the monsters together. */
    public int monsterHealth() {
        int total = 0;
        for (int i = 0; i < monsters.size(); i++) {
            total += monsters.get(i).health();
        }
        return total;
    }

    public @Nullable Monster monsterAt(int tile) {
        return monsters.at(tile);
    }

    /** This state without the monsters, runes and omen that are out of the player's view. */
    public State asSeen(Grid grid) {
        int seenOmen = omen != TileMap.NOWHERE && grid.sees(player, omen) ? omen : TileMap.NOWHERE;
        return new State(
                player,
                health,
                turn,
                hasKey,
                escaped,
                bosses,
                effects,
                seenOmen,
                monsters.seenFrom(grid, player),
                runes.seenFrom(grid, player));
    }

    /** This state with the player back from beyond the door. */
    public State resumed() {
        return with(health, turn, false);
    }

    public State withHealth(int newHealth) {
        return with(newHealth, turn, escaped);
    }

    public State withTurn(int newTurn) {
        return with(health, newTurn, escaped);
    }

    private State with(int newHealth, int newTurn, boolean newEscaped) {
        return new State(player, newHealth, newTurn, hasKey, newEscaped, bosses, effects, omen, monsters, runes);
    }
}
