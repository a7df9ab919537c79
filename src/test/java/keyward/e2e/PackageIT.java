package keyward.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The archive, unpacked away from the checkout. */
@DisabledIfSystemProperty(named = "quick", matches = ".*", disabledReason = "-Dquick makes no archive")
class PackageIT {
    private final Checkout user;
    private final Path installed;

    PackageIT(@TempDir Path scratch) throws Exception {
        user = new Checkout(scratch);
        installed = scratch.resolve("opt");
        user.sh("""
                tar -xzf "$PROJECT"/target/keyward-*.tar.gz; mv keyward-* opt
                mkdir bin; ln -s ../opt/keyward bin/keyward
                """).clean();
    }

    @Test
    void itPlaysAndKeepsItsSavesInThePerUserFolder() throws Exception {
        String before = user.sh("find opt").clean();
        user.sh("echo wait | keyward --plain --seed 42; ls .local/share/keyward/saves/*.json")
                .clean();
        user.sh("echo wait | XDG_DATA_HOME=$HOME/data keyward --plain --seed 42; ls data/keyward/saves/*.json")
                .clean();
        assertEquals(before, user.sh("find opt").clean());
        assertTrue(user.sh("keyward --version").clean().matches("(?s)Keyward \\d+\\.\\d+.*Beresford.*"));
    }

    @Test
    void itCarriesItsNoticesAndDefaults() throws Exception {
        String notices = Files.readString(installed.resolve("licenses/THIRD-PARTY.md"));
        List<String> named = Pattern.compile("`(?:licenses/)?([\\w/.-]+(?:txt|COPYRIGHT|NOTICE|sources.jar))`")
                .matcher(notices)
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();
        assertEquals(8, named.size(), named.toString());
        named.forEach(
                name -> assertTrue(Files.exists(installed.resolve("licenses").resolve(name)), name));
        assertTrue(Files.readString(installed.resolve("LICENSE")).startsWith("MIT License"));
        assertTrue(Files.readString(installed.resolve("keyward.cmd")).contains("\r\n"));
        try (ZipFile jar = new ZipFile(installed.resolve("lib/keyward.jar").toFile())) {
            for (String name : List.of(
                    "config/game.json",
                    "config/keys.json",
                    "config/words-added.txt",
                    "config/words-removed.txt",
                    "META-INF/LICENSE",
                    "META-INF/licenses/LGPL-3.0.txt",
                    "META-INF/words/SCOWL-COPYRIGHT")) {
                assertNotNull(jar.getEntry(name), name);
            }
            assertFalse(jar.stream().anyMatch(entry -> entry.getName().matches(".*(junit|morfologik|squid|jmh).*")));
        }
    }

    @Test
    void itsSamplesAreExactlyThoseThatGitTracks() throws Exception {
        assumeTrue(Files.exists(Path.of(".git")), "this is not a git checkout");
        assertEquals(
                user.sh("git -C \"$PROJECT\" -c safe.directory='*' ls-files 'saves/*.json' | sort")
                        .clean(),
                user.sh("cd opt; find . -path './saves/*' | cut -c 3- | sort").clean());
    }

    @Test
    void manShowsEveryCommandWithoutAWarning() throws Exception {
        assumeTrue(user.sh("command -v man").status() == 0, "man is not installed");
        String page = user.sh("LC_ALL=C.UTF-8 MANWIDTH=80 man --warnings -l opt/share/man/man6/keyward.6")
                .clean();
        assertTrue(page.matches("(?s).*SYNOPSIS\\s+keyward .*\\d{4}-\\d\\d-\\d\\d +KEYWARD\\(6\\)\\s*"), page);
        for (String text : List.of("--seed S", "keyward generate", "keyward words compile", "EXIT STATUS")) {
            assertTrue(page.contains(text), text + " is not in\n" + page);
        }
    }

    @Test
    void bashCompletesCommandsOptionsFilesAndValues() throws Exception {
        assertEquals(
                "generate\n--unique\n" + "mine.json\n".repeat(4) + "caves\ncaves\njson jsonl\n",
                user.sh("""
                touch mine.json
                bash <<'END'
                . opt/share/bash-completion/completions/keyward
                compopt() { :; } # The real one works only under readline.
                try() {
                    COMP_WORDS=(keyward "$@") COMP_CWORD=$# COMP_LINE="keyward $*"
                    _complete_keyward
                    echo "${COMPREPLY[@]}"
                }
                try gen; try generate --uni
                try --load mi; try replay mi; try solve mi; try words compile mi
                try --layout c; try generate --layout c; try generate --format j
                END
                """).clean());
    }
}
