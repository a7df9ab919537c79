package keyward.cli.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import keyward.cli.Main;
import keyward.cli.common.Environment;
import keyward.cli.common.Exit;
import keyward.ui.terminal.ScriptedDisplay;

/** A player with a home folder of their own, who runs Keyward's command lines inside this process. */
final class Trainee {
    private final Map<String, String> variables = new HashMap<>(Map.of("TERM", "xterm-256color", "LANG", "C.UTF-8"));

    Trainee(Path home) {
        variables.put("KEYWARD_HOME", home.toString());
    }

    void set(String variable, String value) {
        variables.put(variable, value);
    }

    /** Runs a command on the full screen, types the keys and leaves with Ctrl-C. */
    void screen(List<String> keys, String... arguments) {
        run(keys, "", arguments);
    }

    /** Runs a command with this standard input, and returns what it printed. */
    String lines(String input, String... arguments) {
        return run(List.of(), input, arguments);
    }

    /** As {@link #lines}, for a command that prints an object on each line. */
    List<JsonObject> json(String input, String... arguments) {
        return lines(input, arguments)
                .lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }

    private String run(List<String> keys, String input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Environment environment = new Environment(
                variables,
                Clock.systemUTC(),
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new PrintStream(out, false, UTF_8),
                System.err,
                options -> new ScriptedDisplay(options, keys));
        if (Main.run(environment, arguments) == Exit.TROUBLE) {
            throw new IllegalStateException("keyward " + String.join(" ", arguments) + " failed");
        }
        return out.toString(UTF_8);
    }
}
