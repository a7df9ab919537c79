package keyward.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A real terminal for tests: one tmux pane on a server of its own. Its program gets only PATH, JAVA_HOME,
 * {@code TERM=tmux-256color}, {@code LANG=C.UTF-8} and the variables given. The pane stays readable after it ends.
 */
public final class Tmux implements AutoCloseable {
    public static final String PROMPT = "shell>";
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final Path socket;

    private Tmux(Path socket) {
        this.socket = socket;
    }

    /** Runs a command at 80x24. */
    public static Tmux start(Map<String, String> environment, List<String> command) {
        return start(80, 24, environment, command);
    }

    public static Tmux start(int width, int height, Map<String, String> environment, List<String> command) {
        Map<String, String> variables = new TreeMap<>(Map.of(
                "PATH",
                System.getenv("PATH"),
                "JAVA_HOME",
                System.getProperty("java.home"),
                "TERM",
                "tmux-256color",
                "LANG",
                "C.UTF-8",
                "PS1",
                PROMPT + " ",
                "HISTFILE",
                ""));
        variables.putAll(environment);
        List<String> words = new ArrayList<>(List.of("env", "-i"));
        variables.forEach((name, value) -> words.add(name + "=" + value));
        words.addAll(command);
        try {
            Tmux tmux = new Tmux(Files.createTempDirectory("tmux").resolve("socket"));
            // A script keeps the command's words clear of tmux's own parsing and of the JVM's locale.
            Path script = Files.writeString(tmux.socket.resolveSibling("start"), "exec " + quote(words) + "\n");
            // The notice that a pane is dead would scroll its first line off the screen.
            Path config = Files.writeString(
                    tmux.socket.resolveSibling("config"),
                    "set -g status off\nset -g remain-on-exit on\nset -gq remain-on-exit-format ''\n");
            tmux.run("-f", "" + config, "new-session", "-d", "-x", "" + width, "-y", "" + height, "sh", "" + script);
            return tmux;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Starts an interactive bash, with job control, and waits for its {@link #PROMPT}. */
    public static Tmux shell(Map<String, String> environment) {
        Tmux tmux = start(environment, List.of("bash", "--norc", "--noprofile", "-i"));
        tmux.waitFor(PROMPT);
        return tmux;
    }

    /** Joins words into a shell command. */
    public static String quote(List<String> words) {
        return words.stream()
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }

    /** Presses keys by their tmux names, such as {@code Up}, {@code C-c} or {@code q}. */
    public void keys(String... names) {
        for (String name : names) {
            run("send-keys", "--", name.equals(";") ? "\\;" : name);
            if (name.equals("Escape")) {
                // Any sooner, the next key would read as Alt and that key.
                pause(100);
            }
        }
    }

    /** Sends text as it is, in UTF-8, escape sequences and all. */
    public void type(String text) {
        bytes(text.getBytes(UTF_8));
    }

    /** Types a line and presses Enter. */
    public void enter(String line) {
        type(line + "\r");
    }

    public void bytes(byte... bytes) {
        for (int from = 0; from < bytes.length; from += 500) {
            String hex = HexFormat.ofDelimiter(" ").formatHex(bytes, from, Math.min(from + 500, bytes.length));
            run(("send-keys -H " + hex).split(" ", -1));
        }
    }

    /** Pastes text, in brackets if the program asked for them. */
    public void paste(String text) {
        execute(text, "tmux", "-S", socket.toString(), "load-buffer", "-", ";", "paste-buffer", "-p", "-d");
    }

    public void resize(int width, int height) {
        run("resize-window", "-x", "" + width, "-y", "" + height);
    }

    /** The text on the screen. */
    public String capture() {
        return run("capture-pane", "-p");
    }

    /** The screen with its colours, as scripts/screenshot reads it. */
    public String captureStyled() {
        return run("capture-pane", "-e", "-p", "-N");
    }

    /** Waits until the screen shows some text, and returns the screen. */
    public String waitFor(String text) {
        String[] screen = {""};
        waitUntil("the text " + text, () -> {
            screen[0] = capture();
            return screen[0].contains(text);
        });
        return screen[0];
    }

    /** Waits for a condition, or fails showing the screen. */
    public void waitUntil(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                throw new AssertionError("Gave up waiting for " + what + ". The screen:\n" + capture());
            }
            pause(20);
        }
    }

    /** Waits for the pane's command to end, and returns its exit status (128 plus the signal, if one killed it). */
    public int waitForExit() {
        waitUntil("the command to end", () -> {
            // tmux 3.3 can miss the exit until another of its children ends.
            run("run-shell", "-b", "true");
            return !format("#{pane_dead_status}#{pane_dead_signal}").isEmpty();
        });
        String status = format("#{pane_dead_status}");
        return status.isEmpty() ? 128 + Integer.parseInt(format("#{pane_dead_signal}")) : Integer.parseInt(status);
    }

    /** Expands a tmux format, such as {@code #{cursor_x}} or {@code #{alternate_on}}. */
    public String format(String format) {
        return run("display-message", "-p", format).strip();
    }

    /** The process id of the pane's command. */
    public long pid() {
        return Long.parseLong(format("#{pane_pid}"));
    }

    /** Sends a signal, such as {@code TERM}, to a process. */
    public static void signal(String name, long pid) {
        execute("", "sh", "-c", "kill -" + name + " " + pid);
    }

    public static void pause(long millis) {
        LockSupport.parkNanos(Duration.ofMillis(millis).toNanos());
    }

    /** Runs any tmux command on this server. */
    public String run(String... arguments) {
        return execute(
                "",
                Stream.concat(Stream.of("tmux", "-u", "-S", socket.toString()), Stream.of(arguments))
                        .toArray(String[]::new));
    }

    /** Closes the terminal, as closing its window would. A second call does nothing. */
    @Override
    public void close() {
        if (!Files.exists(socket)) {
            return;
        }
        List<ProcessHandle> programs = ProcessHandle.of(Long.parseLong(format("#{pid}"))).stream()
                .flatMap(ProcessHandle::descendants)
                .toList();
        run("kill-server");
        // A game saves as its terminal closes, and must be done before its folder is deleted. A zombie has no command.
        for (int i = 0;
                i < 250
                        && programs.stream()
                                .anyMatch(program -> program.info().command().isPresent());
                i++) {
            pause(20);
        }
        try {
            for (String name : List.of("socket", "start", "config")) {
                Files.deleteIfExists(socket.resolveSibling(name));
            }
            Files.delete(socket.getParent());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String execute(String input, String... command) {
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            try (OutputStream stdin = process.getOutputStream()) {
                stdin.write(input.getBytes(UTF_8));
            }
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new AssertionError(String.join(" ", command) + " failed: " + output);
            }
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
