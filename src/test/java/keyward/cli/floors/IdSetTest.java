package keyward.cli.floors;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashSet;
import java.util.Set;
import keyward.random.Rng;
import org.junit.jupiter.api.Test;

class IdSetTest {
    @Test
    void itAgreesWithAHashSetAsItGrowsZeroIncluded() {
        IdSet ids = new IdSet();
        Set<Long> oracle = new HashSet<>();
        Rng rng = new Rng(1);
        for (int i = 0; i < 100_000; i++) {
            long id = i % 1000 == 0 ? 0 : new Rng(rng.below(50_000)).next() >>> 4;
            assertEquals(oracle.add(id), ids.add(id));
        }
    }
}
