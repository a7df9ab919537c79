package keyward.cli.manual;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * The completion script for bash and zsh. picocli offers files only for a {@link Path}, and an enum's names in
 * capitals, so it is given a copy of the commands that says what a player would type.
 */
final class Completion {
    private Completion() {}

    static String script(CommandLine root) {
        return AutoComplete.bash("keyward", new CommandLine(asTyped(root.getCommandSpec())));
    }

    private static CommandSpec asTyped(CommandSpec command) {
        CommandSpec copy = CommandSpec.create().name(command.name());
        for (OptionSpec option : command.options()) {
            copy.addOption(OptionSpec.builder(option.names())
                    .arity(option.arity())
                    .hidden(option.hidden())
                    .paramLabel(option.longestName().replace("-", ""))
                    .type(type(option))
                    .completionCandidates(values(option))
                    .build());
        }
        for (PositionalParamSpec parameter : command.positionalParameters()) {
            copy.addPositional(PositionalParamSpec.builder()
                    .index(parameter.index())
                    .type(type(parameter))
                    .build());
        }
        command.subcommands().forEach((name, sub) -> copy.addSubcommand(name, asTyped(sub.getCommandSpec())));
        return copy;
    }

    private static Class<?> type(ArgSpec argument) {
        if (argument.type() == Path.class || argument.paramLabel().startsWith("FILE")) {
            return Path.class;
        }
        return argument.arity().max() == 0 ? boolean.class : String.class;
    }

    private static @Nullable List<String> values(ArgSpec argument) {
        Object[] constants = argument.auxiliaryTypes()[0].getEnumConstants();
        return constants == null
                ? null
                : Arrays.stream(constants)
                        .map(constant -> constant.toString().toLowerCase(Locale.ROOT))
                        .toList();
    }
}
