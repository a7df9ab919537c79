package keyward.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import keyward.cli.common.Environment;

/** Runs command lines in process, with a home folder of the test's own. */
public record Cli(Path home) {
    public record Result(int status, String out, String err) {
        /** The output of a command that must have succeeded. */
        public String ok() {
            assertEquals(0, status, err);
            return out;
        }

        public List<JsonObject> jsonLines() {
            return out.lines()
                    .map(line -> JsonParser.parseString(line).getAsJsonObject())
                    .toList();
        }

        /** Status 2, no output, and one line that gives the cause. */
        public void refused(String cause) {
            assertEquals(2, status, out + err);
            assertEquals("", out);
            assertEquals(1, err.lines().count(), err);
            assertTrue(err.startsWith("keyward: ") && err.contains(cause) && !err.contains("Exception"), err);
        }
    }

    /** Runs the words of a line, followed by arguments that may hold spaces. */
    public Result run(String line, Object... more) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        String[] args = Stream.concat(Stream.of(words(line)), Stream.of(more).map(Object::toString))
                .toArray(String[]::new);
        int status = Main.run(environment(out, err), args);
        return new Result(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    public Path write(String name, String text) throws IOException {
        Files.createDirectories(home.resolve(name).getParent());
        return Files.writeString(home.resolve(name), text);
    }

    static String[] words(String line) {
        return line.isEmpty() ? new String[0] : line.split(" ", -1);
    }

    Environment environment(ByteArrayOutputStream out, ByteArrayOutputStream err) {
        return new Environment(
                Map.of("KEYWARD_HOME", home.toString()),
                Clock.fixed(Instant.parse("2027-01-02T12:00:00Z"), ZoneOffset.UTC),
                InputStream.nullInputStream(),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8));
    }
}
