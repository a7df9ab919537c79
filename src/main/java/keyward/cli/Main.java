package keyward.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.nio.file.InvalidPathException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletionException;
import keyward.cli.common.Environment;
import keyward.cli.common.Exit;
import keyward.cli.common.UsageException;
import keyward.cli.play.Launch;
import keyward.cli.play.PlayRequest;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.ui.terminal.WindowsConsole;
import picocli.CommandLine;

/** The entry point, and the one place where a failure becomes a message and an exit status. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Environment system = Environment.system();
        StandardOutput stdout = new StandardOutput();
        PrintStream out = new PrintStream(stdout, false, UTF_8);
        int status = run(new Environment(variables(system), system.clock(), system.in(), out, system.err()), args);
        String failure = stdout.failure();
        System.exit(failure == null ? status : fail(system, "cannot write to standard output: " + failure));
    }

    /** Runs one command line and gives its exit status. It throws nothing. */
    public static int run(Environment environment, String... given) {
        try {
            String[] args = Arguments.read(given, environment.variables(), WindowsConsole.isWindows());
            PlayRequest quick = QuickStart.parse(args);
            return quick != null ? Launch.play(environment, quick) : Commands.run(environment, args);
        } catch (Exception | Error e) {
            if (environment.variables().containsKey("KEYWARD_DEBUG")) {
                e.printStackTrace(environment.err());
            }
            return fail(environment, explain(e));
        }
    }

    private static String explain(Throwable failure) {
        if ((failure instanceof CompletionException || failure instanceof CommandLine.ExecutionException)
                && failure.getCause() != null) {
            return explain(failure.getCause());
        }
        if (failure instanceof UsageException || failure instanceof BadFileException) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof InvalidPathException path) {
            return "'" + path.getInput() + "' cannot be a file name here: " + path.getReason();
        }
        if (failure instanceof OutOfMemoryError) {
            return "out of memory. Ask for less, or give Java more, as with KEYWARD_JAVA_OPTS=-Xmx8g";
        }
        return "internal error (" + failure + "). Set KEYWARD_DEBUG=1 to see where it happened";
    }

    private static int fail(Environment environment, String message) {
        environment.err().println("keyward: " + Printable.of(message));
        return Exit.TROUBLE;
    }

    /** The launcher runs Java under a UTF-8 locale, and passes on the player's own, which describes the terminal. */
    private static Map<String, String> variables(Environment system) {
        String locale = System.getProperty("keyward.locale");
        if (locale == null) {
            return system.variables();
        }
        Map<String, String> variables = new HashMap<>(system.variables());
        variables.put("LC_ALL", locale);
        return variables;
    }
}
