package keyward.cli.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import keyward.cli.Commands;
import picocli.CommandLine;

/** Writes the man page and the completion script for bash and zsh. */
public final class Manuals {
    private Manuals() {}

    /** Takes the {@code share} folder to write under, the version, and the release's time. */
    public static void main(String[] args) throws IOException {
        Path share = Path.of(args[0]);
        CommandLine commands = Commands.described();
        write(share.resolve("man/man6/keyward.6"), ManPage.of(commands, args[1], Instant.parse(args[2])));
        write(share.resolve("bash-completion/completions/keyward"), Completion.script(commands));
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
