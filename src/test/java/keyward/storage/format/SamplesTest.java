package keyward.storage.format;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import keyward.generation.Difficulty;
import keyward.rules.Floor;
import keyward.run.Dungeon;
import keyward.solver.Proof;
import keyward.solver.Solver;
import keyward.storage.BadFileException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SamplesTest {
    /** The dungeons that ship, as the build copies them from saves/. */
    static List<Path> samples() throws Exception {
        try (Stream<Path> files =
                Files.list(Path.of(SamplesTest.class.getResource("/saves").toURI()))) {
            List<Path> samples = files.sorted().toList();
            assertTrue(samples.size() >= 3, samples::toString);
            return samples;
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void everyFloorOfASampleIsProved(Path sample) throws BadFileException {
        Dungeon dungeon = DungeonFile.read(sample, Difficulty.STANDARD);
        for (int depth = 1; depth <= dungeon.floors(); depth++) {
            Floor floor = dungeon.level(depth).floor();
            if (floor.puzzle()) {
                // A puzzle may need a word. TutorialTest and CampaignTest win each.
                continue;
            }
            Proof proof = Solver.solve(floor, 1, Solver.budget(floor, Solver.THOROUGH));
            assertTrue(Solver.proves(floor, proof.route()), "floor " + depth + " is " + proof.verdict());
        }
    }
}
