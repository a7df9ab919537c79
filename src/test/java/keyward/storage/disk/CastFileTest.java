package keyward.storage.disk;

import static keyward.storage.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CastFileTest {
    @TempDir
    Path folder;

    @Test
    void aCastReplacesAnEarlierOneAndNothingElse() throws Exception {
        Path file = folder.resolve("run.cast");
        new CastFile(file).write();
        CastFile cast = new CastFile(file);
        cast.add("a");
        cast.add("\033[m");
        cast.write();
        assertEquals(
                List.of("[0.00,\"o\",\"a\"]", "[0.25,\"o\",\"\\u001b[m\"]"),
                Files.readAllLines(file).subList(1, 3));
        assertRefused("not a cast", () -> new CastFile(folder));
        for (String text : List.of("{\"version\": 2}", "notes")) {
            Files.writeString(file, text);
            assertRefused("not a cast", () -> new CastFile(file));
        }
    }
}
