package keyward.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import keyward.rules.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeedCatalogTest {

    /** Writes the catalog only if it is missing or is of the version before, and fails then too so that it gets read. */
    private static void check(Path file, int version, String current) throws IOException {
        String committed = Files.exists(file) ? Files.readString(file).replace("\r\n", "\n") : null;
        if (committed == null || committed.startsWith(SeedCatalog.header(version - 1))) {
            Files.createDirectories(file.getParent());
            Files.writeString(file, current);
            throw new AssertionError("Wrote " + file + ": read its diff, commit it and run again.");
        }
        assertTrue(committed.contains("\nSeed "), file + " is empty");
        assertEquals(committed, current, "Seeds have changed their meaning. Undo that, or raise Rules.VERSION.");
    }

    @Test
    void seedsMeanWhatTheCommittedCatalogSays() throws IOException {
        check(Path.of("src/test/resources/seed-catalog.txt"), Rules.VERSION, SeedCatalog.text());
    }

    @Test
    void aChangedOrEmptyCatalogFailsAndIsNotRewritten(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("catalog.txt");
        String current = SeedCatalog.header(2) + "\nSeed 1";
        for (String committed : List.of("", SeedCatalog.header(2), SeedCatalog.header(2) + "\nSeed 2")) {
            Files.writeString(file, committed);
            assertThrows(AssertionError.class, () -> check(file, 2, current));
            assertEquals(committed, Files.readString(file));
        }
    }

    @Test
    void aNewVersionRewritesTheCatalogAndFailsOnce(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("catalog.txt"), SeedCatalog.header(1) + "\nSeed 2");
        String current = SeedCatalog.header(2) + "\nSeed 1";
        assertThrows(AssertionError.class, () -> check(file, 2, current));
        check(file, 2, current);
    }
}
