package keyward.cli;

import java.util.Arrays;
import java.util.List;
import keyward.cli.common.Environment;
import keyward.cli.common.Exit;
import keyward.cli.common.UsageException;
import keyward.cli.floors.GenerateCommand;
import keyward.cli.floors.SearchCommand;
import keyward.cli.floors.SolveCommand;
import keyward.cli.play.PuzzlesCommand;
import keyward.cli.play.ReplayCommand;
import keyward.cli.play.SavesCommand;
import keyward.cli.play.ScoresCommand;
import keyward.cli.play.ShowCommand;
import keyward.cli.play.StatsCommand;
import keyward.cli.words.WordsCommand;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The table of commands, and their parsing by picocli. Reading a command's annotations is slow, so a run reads one. */
public final class Commands {
    private static final List<String> NAMES =
            List.of("generate", "solve", "search", "show", "replay", "saves", "scores", "stats", "puzzles", "words");

    private Commands() {}

    private static CommandLine subcommand(String name, Environment environment) {
        return switch (name) {
            case "generate" -> new CommandLine(new GenerateCommand(environment));
            case "solve" -> new CommandLine(new SolveCommand(environment));
            case "search" -> new CommandLine(new SearchCommand(environment));
            case "show" -> new CommandLine(new ShowCommand(environment));
            case "replay" -> new CommandLine(new ReplayCommand(environment));
            case "saves" -> new CommandLine(new SavesCommand(environment));
            case "scores" -> new CommandLine(new ScoresCommand(environment));
            case "puzzles" -> new CommandLine(new PuzzlesCommand(environment));
            case "stats" -> new CommandLine(new StatsCommand(environment));
            case "words" -> WordsCommand.create(environment);
            default -> throw new IllegalArgumentException(name);
        };
    }

    /** Every command, to be described and not run. */
    public static CommandLine described() {
        Environment unused = Environment.system();
        CommandLine root = new CommandLine(new PlayCommand(unused));
        NAMES.forEach(name -> root.addSubcommand(name, subcommand(name, unused)));
        return configured(root);
    }

    static int run(Environment environment, String[] args) {
        ParseResult parsed = parse(environment, args);
        while (parsed.hasSubcommand() && !parsed.isUsageHelpRequested()) {
            parsed = parsed.subcommand();
        }
        CommandSpec command = parsed.commandSpec();
        if (parsed.isUsageHelpRequested()) {
            CommandLine about = command.parent() == null ? described() : command.commandLine();
            environment.out().print(about.getUsageMessage(Help.Ansi.OFF));
            return Exit.YES;
        }
        if (parsed.isVersionHelpRequested()) {
            environment.out().print(Version.text());
            return Exit.YES;
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    static ParseResult parse(Environment environment, String... typed) {
        String[] args = typed.length > 0 && typed[0].equals("help") ? asHelpOption(typed) : typed;
        CommandLine root = args.length > 0 && NAMES.contains(args[0])
                ? new CommandLine(CommandSpec.create().name("keyward"))
                        .addSubcommand(args[0], subcommand(args[0], environment))
                : new CommandLine(new PlayCommand(environment));
        try {
            return configured(root).parseArgs(args);
        } catch (ParameterException e) {
            String command = e.getCommandLine().getCommandSpec().qualifiedName();
            String problem = e instanceof UnmatchedArgumentException stray ? unmatched(stray) : e.getMessage() + ".";
            throw new UsageException(problem + " See '" + command + " --help'.");
        }
    }

    /** {@code help solve} means {@code solve --help}. */
    private static String[] asHelpOption(String[] args) {
        String[] moved = Arrays.copyOfRange(args, 1, args.length + 1);
        moved[args.length - 1] = "--help";
        return moved;
    }

    private static String unmatched(UnmatchedArgumentException stray) {
        String word = stray.getUnmatched().get(0);
        CommandLine where = stray.getCommandLine();
        boolean option = word.startsWith("-");
        boolean atRoot = where.getParent() == null;
        if (atRoot && NAMES.contains(word)) {
            return "the command comes first, as in 'keyward " + word + " ...'.";
        }
        if (atRoot && !option && word.endsWith(".json")) {
            return "to play a file, use 'keyward --load " + word + "'.";
        }
        CommandSpec spec = where.getCommandSpec();
        List<String> commands = atRoot ? NAMES : List.copyOf(spec.subcommands().keySet());
        String nearest = Spelling.nearest(word, option ? spec.optionsMap().keySet() : commands);
        if (nearest == null && !option) {
            nearest = Spelling.nearest("--" + word, spec.optionsMap().keySet());
        }
        return (option ? "unknown option '" : commands.isEmpty() ? "unexpected argument '" : "unknown command '") + word
                + "'." + (nearest == null ? "" : " Did you mean '" + nearest + "'?");
    }

    private static CommandLine configured(CommandLine root) {
        addHelp(root);
        Converters.register(root);
        // A seed may start with @, or be spelt like a command.
        return root.setExpandAtFiles(false)
                .setAllowSubcommandsAsOptionParameters(true)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpLongOptionsMaxWidth(24);
    }

    private static void addHelp(CommandLine line) {
        CommandSpec spec = line.getCommandSpec();
        if (spec.findOption("--help") == null) {
            spec.addOption(OptionSpec.builder("-h", "--help")
                    .usageHelp(true)
                    .description("Show this help.")
                    .build());
        }
        spec.usageMessage().sortOptions(false).abbreviateSynopsis(true);
        if (spec.usageMessage().footer().length > 0) {
            spec.usageMessage().footerHeading("%nExamples:%n");
        }
        line.getSubcommands().values().forEach(Commands::addHelp);
    }
}
