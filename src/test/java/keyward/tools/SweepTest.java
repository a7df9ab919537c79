package keyward.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import keyward.content.ranks.Ranks;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.generation.Level;
import keyward.generation.Shape;
import keyward.random.Rng;
import keyward.rules.Maps;
import keyward.run.Dungeon;
import keyward.solver.Proof;
import org.junit.jupiter.api.Test;

class SweepTest {

    @Test
    void everyFloorAtEveryPresetIsProvedAndItsRouteLeadsOutUnhurt() {
        for (Difficulty preset : Presets.ALL) {
            assertEquals(List.of(), Sweep.failures(Presets.named(preset.name()), 40), preset.name());
        }
    }

    @Test
    void soIsEveryFloorAtTheTopRank() {
        assertEquals(
                List.of(),
                Sweep.failures(new Generator(Shape.STANDARD, Difficulty.STANDARD.atRank(Ranks.ALL.size())), 12));
    }

    @Test
    void theSweepCatchesAFalseProof() {
        for (String route : List.of("EEE", "N", "S")) {
            Level level = new Level(Maps.floor("@^!+ ...."), null, 1, null, Proof.of(route), 0);
            assertNotEquals("", Sweep.failure(Dungeon.of(null, Difficulty.STANDARD, null, List.of(level)), new Rng(1)));
        }
    }

    /** Too few runs for the published bands, which scripts/balance measures. */
    @Test
    void strongerBotsWinMoreAndGradesRise() {
        Balance balance = new Balance(
                Generator.STANDARD, 12, List.of(Player.Style.SLEEPWALKER, Player.Style.PLANNER, Player.Style.SCHOLAR));
        List<Double> floors = balance.trials.values().stream()
                .map(all -> all.stream()
                        .mapToInt(trial -> trial.wounds().size())
                        .average()
                        .orElseThrow())
                .toList();
        assertTrue(floors.get(0) < floors.get(1) && floors.get(1) < floors.get(2), floors::toString);
    }
}
