package keyward.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Map;
import java.util.stream.Stream;
import keyward.cli.Cli;
import keyward.cli.Main;
import keyward.cli.common.Environment;

/** Runs commands in process with typed input, at a chosen moment. */
record TestPlayer(Path home, String moment) {
    TestPlayer(Path home) {
        this(home, "2027-01-02T12:00:00Z");
    }

    Environment environment(String input, ByteArrayOutputStream out, ByteArrayOutputStream err) {
        return new Environment(
                Map.of("KEYWARD_HOME", home.toString()),
                Clock.fixed(Instant.parse(moment), ZoneId.of("Pacific/Auckland")),
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8));
    }

    Cli.Result run(String input, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(
                environment(input, out, err),
                Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        return new Cli.Result(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Plays in plain mode. The commands are separated by commas. */
    Cli.Result play(String commands, Object... options) {
        return run(
                commands.replace(",", "\n"),
                Stream.concat(Stream.of("--plain"), Stream.of(options)).toArray());
    }

    JsonObject show(Object name) {
        Cli.Result result = run("", "show", name, "--json");
        result.ok();
        return result.jsonLines().get(0);
    }

    Path write(String name, String text) throws IOException {
        return new Cli(home).write(name, text);
    }
}
