package keyward.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import keyward.cli.play.PlayRequest;
import keyward.storage.BadFileException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
    private final Cli cli;

    MainTest(@TempDir Path home) {
        cli = new Cli(home);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            genrate                          | Did you mean 'generate'?
            slove                            | Did you mean 'solve'?
            gen                              | Did you mean 'generate'?
            daily                            | Did you mean '--daily'?
            xyzzy                            | unknown command 'xyzzy'. See 'keyward --help'.
            --sede 4                         | Did you mean '--seed'?
            words fnd x                      | Did you mean 'find'?
            words                            | check, find or compile
            cave.json                        | keyward --load cave.json
            --seed 4 generate                | the command comes first
            --new --seed 4                   | --new and --seed
            --daily --load x                 | --daily and --load
            --daily --size 9                 | --daily
            --load x --difficulty harsh      | --load
            --seed 1 --seed 2                | only once
            --seed                           | --seed
            --size 1001                      | 1000x1000
            --size 2 --monsters 2            | the most that fit is 1
            --monsters 10001                 | 0 to 10000
            --monsters many                  | 'many' is not a whole number
            --monsters 99999999999           | out of range
            --floors 101                     | 1 to 100
            --layout maze                    | open, rooms, caves, halls
            --density 0.5-0.2                | low to high
            --difficulty nightmare           | standard
            generate                         | --seed
            generate --seed 1 --count 0      | --count must be from 1
            generate --seed 1 --threads 0    | --threads must be from 1
            generate --seed 1 --depth 0      | --depth must be from 1
            generate --seed 1 --depth 3 --floors 2 | from 1 to 2
            generate --seed 1 --format xml   | xml
            solve                            | either a dungeon file or --seed
            solve a.json --seed 1            | either a dungeon file or --seed
            solve a.json --size 9            | shape options go with --seed
            solve missing.json               | missing.json: no such file
            search --grade 5                 | grades run from 1 to 4
            search --par 9-3                 | low to high
            search --with dragon             | no monster is called 'dragon'
            search --with o --without ogre   | both name the ogre
            """)
    void badUsageIsRefusedWithItsCauseAndChangesNothing(String line, String cause) {
        cli.run(line).refused(cause);
        assertEquals(0, cli.home().toFile().list().length);
    }

    @Test
    void errorsNeverCarryControlCodes() {
        for (String line : List.of("", "--size", "solve", "search --with", "words find", "--load")) {
            Cli.Result result = cli.run(line, "a\033[2J\n\u009b\u202eb");
            result.refused("");
            assertTrue(result.err().strip().chars().allMatch(c -> c >= ' ' && c <= '~'), result.err());
        }
    }

    @Test
    void anArgumentThatLostCharactersIsRefused() {
        cli.run("--seed", "caf\uFFFD").refused("UTF-8 locale");
        cli.run("generate --seed", "caf\uFFFD").refused("UTF-8 locale");
    }

    @Test
    void aSeedMayLookLikeAFileACommandOrANegativeNumber() throws IOException {
        Path file = cli.write("f", "7");
        for (String seed : List.of("@" + file, "replay", "generate", "-5", "help")) {
            String shown = cli.run("generate --depth 1 --unproved --format jsonl --seed", seed)
                    .jsonLines()
                    .get(0)
                    .get("seed")
                    .getAsString();
            assertTrue(seed.equalsIgnoreCase(shown), shown);
        }
    }

    @Test
    void everyCommandHasHelpThatFitsAndIsDocumented() throws IOException {
        String overview = cli.run("--help").ok();
        String manual = Files.readString(Path.of("docs/commands.md"));
        assertTrue(overview.contains("Examples:") && overview.contains("Exit status"), overview);
        assertEquals(overview, cli.run("help").ok());
        Commands.described().getSubcommands().forEach((name, command) -> {
            String help = cli.run(name + " --help").ok();
            assertTrue(overview.contains("  " + name + " ") && help.startsWith("Usage: keyward " + name), help);
            assertEquals(help, cli.run("help " + name).ok());
            assertFalse((overview + help).lines().anyMatch(line -> line.length() > 80), help);
            command.getCommandSpec()
                    .options()
                    .forEach(option -> assertTrue(manual.contains(option.longestName()), option.longestName()));
        });
    }

    @Test
    void theVersionCarriesTheWordListsNotice() {
        assertTrue(
                cli.run("--version").ok().contains("Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved."));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "--new",
                "--daily",
                "--seed 42",
                "--seed replay",
                "--seed @x",
                "--seed Straße",
                "--seed a=b",
                "--seed \"q\"",
                "--load saves/a.json",
                "--load solve",
                "--load @x"
            })
    void theQuickStartAgreesWithTheFullParser(String line) throws BadFileException {
        PlayRequest quick = QuickStart.parse(Cli.words(line));
        ByteArrayOutputStream unused = new ByteArrayOutputStream();
        PlayCommand full = (PlayCommand) Commands.parse(cli.environment(unused, unused), Cli.words(line))
                .commandSpec()
                .userObject();
        assertNotNull(quick);
        assertEquals(full.request(), quick);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--seed", "--seed --new", "--seed ", "--load ", "--new --plain", "--new x", "saves", "-h"})
    void theQuickStartLeavesAllElseToTheFullParser(String line) {
        assertNull(QuickStart.parse(Cli.words(line)));
    }
}
