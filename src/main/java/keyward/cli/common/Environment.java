package keyward.cli.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Map;
import keyward.random.Rng;
import keyward.random.Seed;
import keyward.storage.BadFileException;
import keyward.storage.Text;
import keyward.storage.config.Config;
import keyward.ui.terminal.Display;
import keyward.ui.terminal.NoTerminalException;
import keyward.ui.terminal.TerminalDisplay;
import keyward.ui.terminal.WindowsConsole;

/** All that a command may know of the machine, so that a test can run it in process. */
public record Environment(
        Map<String, String> variables,
        Clock clock,
        InputStream in,
        PrintStream out,
        PrintStream err,
        Terminal terminal) {
    /** Opens the full screen. */
    public interface Terminal {
        Display open(TerminalDisplay.Options options) throws NoTerminalException;
    }

    /** With the process's own terminal. */
    public Environment(Map<String, String> variables, Clock clock, InputStream in, PrintStream out, PrintStream err) {
        this(variables, clock, in, out, err, TerminalDisplay::open);
    }

    /** The real one. Its output is UTF-8 whatever the locale, and unbuffered. */
    public static Environment system() {
        return new Environment(
                System.getenv(),
                Clock.systemUTC(),
                System.in,
                new PrintStream(WindowsConsole.utf8(FileDescriptor.out), false, UTF_8),
                new PrintStream(WindowsConsole.utf8(FileDescriptor.err), false, UTF_8));
    }

    /** The folder that holds {@code saves/} and {@code config/}: {@code KEYWARD_HOME}, or else the per-user one. */
    public Path home() {
        if (!variable("KEYWARD_HOME").isEmpty()) {
            return Path.of(variable("KEYWARD_HOME"));
        }
        if (WindowsConsole.isWindows() && !variable("APPDATA").isEmpty()) {
            return Path.of(variable("APPDATA"), "Keyward");
        }
        // The XDG specification says to ignore a relative path.
        if (variable("XDG_DATA_HOME").startsWith("/")) {
            return Path.of(variable("XDG_DATA_HOME"), "keyward");
        }
        String user = variable("HOME").isEmpty() ? System.getProperty("user.home") : variable("HOME");
        return Path.of(user, ".local", "share", "keyward");
    }

    /** The UTC date, as in {@code 2027-01-02}. */
    public String today() {
        return LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC).toString();
    }

    /** A short code that is different at each call. */
    public Seed freshSeed() {
        Instant now = clock.instant();
        return Seed.fresh(Rng.fold(Rng.fold(now.getEpochSecond(), now.getNano()), System.nanoTime()));
    }

    public Config config() {
        return new Config(home());
    }

    /** Standard input as text. Only input that is already waiting can have a mark: a typed line must not be held back. */
    public BufferedReader reader() {
        Console console = WindowsConsole.isTyped() ? System.console() : null;
        if (console != null) {
            // What is typed there comes in the console's code page.
            return new BufferedReader(new InputStreamReader(in, console.charset()));
        }
        try {
            return new BufferedReader(
                    in.available() >= Text.LONGEST_MARK
                            ? Text.reader(in, CodingErrorAction.REPLACE)
                            : new InputStreamReader(in, UTF_8));
        } catch (IOException e) {
            throw new UsageException("cannot read standard input: " + BadFileException.reason(e));
        }
    }

    /** Standard output with a buffer, which the caller flushes. Its {@code checkError} tells of a closed pipe. */
    public PrintWriter writer() {
        return new PrintWriter(out, false, UTF_8);
    }

    private String variable(String name) {
        return variables.getOrDefault(name, "");
    }
}
