package keyward.rules;

import java.util.ArrayList;
import java.util.List;
import keyward.grid.Grid;
import keyward.grid.SeenTiles;

/**
 * What the player has learnt about a floor. It changes only by looking, so whatever is drawn or decided from it gives
 * nothing away.
 *
 * @param runes the runes that were there when their tiles were last in view
 * @param sleepers monsters that were asleep when last in view, and are out of view now, as {@link Monster#remembered}
 */
public record Knowledge(SeenTiles memory, Pieces<Rune> runes, Pieces<Monster> sleepers) {

    /** What the player knows on arriving in a state. */
    public static Knowledge onArrival(Grid grid, State state) {
        return new Knowledge(
                SeenTiles.blank(grid).seeing(grid, state.player()),
                state.asSeen(grid).runes(),
                Pieces.of(List.of()));
    }

    /** This knowledge after one step. Both states are as {@link State#asSeen} gives them. */
    public Knowledge after(Grid grid, State seenBefore, State seenNow) {
        int player = seenNow.player();
        List<Rune> known = new ArrayList<>(seenNow.runes());
        for (Rune rune : runes) {
            if (!grid.sees(player, rune.tile())) {
                known.add(rune);
            }
        }
        List<Monster> asleep = new ArrayList<>();
        if (!seenNow.hasKey()) {
            addOutOfView(grid, player, sleepers, asleep);
            addOutOfView(grid, player, seenBefore.monsters(), asleep);
        }
        return new Knowledge(
                player == seenBefore.player() ? memory : memory.seeing(grid, player),
                Pieces.of(known),
                Pieces.of(asleep));
    }

    private static void addOutOfView(Grid grid, int player, List<Monster> monsters, List<Monster> asleep) {
        for (Monster monster : monsters) {
            if (monster.mood() == Mood.ASLEEP && !grid.sees(player, monster.tile())) {
                asleep.add(monster.remembered());
            }
        }
    }

    public Knowledge with(SeenTiles newMemory) {
        return new Knowledge(newMemory, runes, sleepers);
    }
}
