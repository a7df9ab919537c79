package keyward.cli.manual;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Sets picocli's model of the commands in roff. Its own generator writes AsciiDoc, which {@code man} cannot show. */
final class ManPage {
    private final StringBuilder roff = new StringBuilder();

    private ManPage() {}

    static String of(CommandLine root, String version, Instant released) {
        ManPage page = new ManPage();
        CommandSpec spec = root.getCommandSpec();
        page.request(".TH KEYWARD 6 " + LocalDate.ofInstant(released, ZoneOffset.UTC) + " \"Keyward " + version
                + "\" Games\n.nh\n.ad l\n.SH NAME");
        page.text("keyward - a roguelike in which every floor is proved fair");
        page.request(".SH SYNOPSIS\n.nf");
        page.synopses(root);
        page.request(".fi\n.SH DESCRIPTION");
        page.command(root);
        page.request(".SH COMMANDS");
        page.subcommands(root);
        page.request(".SH EXIT STATUS");
        spec.usageMessage().exitCodeList().forEach(page::entry);
        page.request(".SH ENVIRONMENT");
        page.entry("KEYWARD_HOME", "The folder that holds saves/ and config/. By default, ~/.local/share/keyward.");
        page.entry("JAVA_HOME", "The Java to run, 17 or newer. By default, the one on PATH.");
        page.entry("KEYWARD_JAVA_OPTS", "More options for Java.");
        page.entry("NO_COLOR", "When set, the game uses no colour.");
        return page.roff.toString();
    }

    private void synopses(CommandLine command) {
        text(command.getHelp().synopsis(0).strip());
        command.getSubcommands().values().forEach(this::synopses);
    }

    private void subcommands(CommandLine parent) {
        for (CommandLine command : parent.getSubcommands().values()) {
            request(".SS " + command.getCommandSpec().qualifiedName());
            verbatim(command.getHelp().synopsis(0));
            command(command);
            subcommands(command);
        }
    }

    private void command(CommandLine command) {
        CommandSpec spec = command.getCommandSpec();
        request(".PP");
        text(String.join(" ", spec.usageMessage().description()));
        for (ArgSpec argument : spec.args()) {
            if (!argument.hidden() && !argument.inherited()) {
                entry(label(argument), String.join(" ", argument.description()));
            }
        }
        if (spec.usageMessage().footer().length > 0) {
            verbatim(command.getHelp().footerHeading() + command.getHelp().footer());
        }
    }

    private static String label(ArgSpec argument) {
        if (argument instanceof OptionSpec option) {
            return String.join(", ", List.of(option.names()))
                    + (option.arity().max() > 0 ? " " + option.paramLabel() : "");
        }
        return argument.paramLabel();
    }

    private void entry(String term, String meaning) {
        request(".TP\n.B");
        text(term);
        text(meaning);
    }

    private void verbatim(String lines) {
        request(".PP\n.nf");
        text(lines.strip());
        request(".fi");
    }

    private void request(String line) {
        roff.append(line).append('\n');
    }

    /** The zero-width mark keeps a line that starts with a dot from reading as a request. */
    private void text(String text) {
        String escaped = text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq");
        escaped.lines().forEach(line -> request("\\&" + line));
    }
}
