package keyward.puzzle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import keyward.content.boons.Boon;
import keyward.content.heroes.Heroes;
import keyward.content.monsters.Monsters;
import keyward.generation.Level;
import keyward.generation.Notes;
import keyward.grid.Distances;
import keyward.grid.Grid;
import keyward.rules.Clock;
import keyward.rules.Feature;
import keyward.rules.Floor;
import keyward.rules.Kit;
import keyward.rules.Monster;
import keyward.rules.State;
import keyward.run.Game;
import keyward.run.Hero;
import keyward.run.Status;
import keyward.solver.Proof;

/**
 * A moment in a game as a floor that starts there.
 *
 * @param losses a sentence for each thing that a floor cannot hold
 */
public record Snapshot(Level level, List<String> losses) {
    /** Throws {@link IllegalArgumentException}, with the reason, if no floor could start as the game stands. */
    public static Snapshot of(Game game, boolean puzzle) {
        Floor floor = game.floor();
        Grid grid = floor.grid();
        State state = game.state();
        if (game.status() != Status.PLAYING || state.escaped()) {
            throw new IllegalArgumentException("its floor is over, so it has no position to start from");
        }
        if (state.player() == floor.door() || !grid.safe(state.player())) {
            throw new IllegalArgumentException("a floor cannot start on the door or on spikes; take a step first");
        }
        List<Feature> features = floor.features().stream()
                .filter(feature -> !game.visit().used().contains(feature.tile()) && feature.tile() != state.player())
                .toList();
        List<Monster> monsters = state.monsters().stream()
                .filter(monster -> Monsters.ALL.contains(monster.kind()))
                .toList();
        Hero hero = game.hero();
        Kit kit = new Kit(
                hero.rack(), state.health(), hero.boons().stream().map(Boon::id).toList(), puzzle);
        int key = state.hasKey() ? besideDoor(game, features) : floor.key();
        Floor start = new Floor(
                grid,
                state.player(),
                floor.door(),
                key,
                monsters,
                features,
                puzzle ? Clock.STOPPED : floor.clock(),
                kit);

        List<String> losses = new ArrayList<>();
        if (state.hasKey()) {
            losses.add(
                    "You hold the key, so it is put back near the door, at " + grid.x(key) + "," + grid.y(key) + ".");
        }
        if (!puzzle && state.turn() > 0 && floor.clock().running(0)) {
            losses.add("The clock starts again.");
        }
        if (state.health() < hero.maxHealth()) {
            losses.add("Your health of " + state.health() + " becomes your maximum.");
        }
        List<String> left = leftOut(game, start);
        if (!left.isEmpty()) {
            losses.add("Left out: " + String.join(", ", left) + ".");
        }
        return new Snapshot(new Level(start, null, 1, game.level().region(), null, Proof.NONE, 0, Notes.NONE), losses);
    }

    /** The nearest free tile to the door, and of those the nearest to the player. */
    private static int besideDoor(Game game, List<Feature> features) {
        Grid grid = game.floor().grid();
        Distances toDoor = Distances.safely(grid, game.floor().door());
        Distances toPlayer = Distances.safely(grid, game.state().player());
        return IntStream.range(0, grid.safeTileCount())
                .map(grid::safeTile)
                .filter(tile -> tile != game.floor().door()
                        && tile != game.state().player()
                        && features.stream().noneMatch(feature -> feature.tile() == tile))
                .boxed()
                .min(Comparator.<Integer>comparingInt(toDoor::to).thenComparingInt(toPlayer::to))
                .orElseThrow();
    }

    private static List<String> leftOut(Game game, Floor start) {
        State state = game.state();
        Hero hero = game.hero();
        Feature underfoot = game.floor().featureAt(state.player());
        Map<String, Boolean> parts = new LinkedHashMap<>();
        parts.put("the hero", !hero.role().equals(Heroes.NONE));
        parts.put("the rank", !game.dungeon().ranks().isEmpty());
        parts.put("true words", !hero.words().isEmpty());
        parts.put("which words have been cast", !hero.cast().isEmpty());
        parts.put("which boons are spent", !hero.spent().isEmpty());
        parts.put("the boons on offer", !game.offer().isEmpty());
        parts.put("lasting effects", !state.effects().isEmpty());
        parts.put(
                "what words have left on the floor",
                start.monsters().size() < state.monsters().size());
        parts.put("runes", !state.runes().isEmpty());
        parts.put(
                "the vault or inscription underfoot",
                underfoot != null && !game.visit().used().contains(underfoot.tile()));
        parts.put("the clock", !start.clock().running(0) && game.floor().clock().running(state.turn()));
        return parts.keySet().stream()
                .filter(part -> parts.getOrDefault(part, false))
                .toList();
    }
}
