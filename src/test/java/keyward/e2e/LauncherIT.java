package keyward.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The launcher's own logic. Maven is a stand-in here, and often Java too; .ci/run builds a clone with the real one. */
class LauncherIT {
    private final Checkout checkout;

    LauncherIT(@TempDir Path scratch) throws Exception {
        checkout = Checkout.built(scratch);
        checkout.sh("""
                cat > bin/mvn <<'END'
                #!/bin/sh
                echo "$*" >> "$HOME/builds"
                echo 'Maven talks'
                [ ! -e "$HOME/broken" ] || exit 1
                [ ! -e "$HOME/fatal" ] || { kill -9 $PPID; exit; }
                [ ! -e "$HOME/slow" ] || sleep 1
                cp "$PROJECT/target/keyward.jar" target/aside && mv target/aside target/keyward.jar
                END
                mkdir -p jdk/bin
                echo "$JAVA_HOME/bin/java" > real-java
                cat > jdk/bin/java <<'END'
                #!/bin/sh
                case $* in *Build.java*) exec "$(cat "$HOME/real-java")" "$@" ;; esac
                printf '%s\\n' "pid=$$" "home=$KEYWARD_HOME" "folder=$PWD" "$@"
                END
                chmod +x bin/mvn jdk/bin/java
                : > builds
                """).clean();
    }

    @Test
    void itExecsTheChosenJavaFromAnyFolderThroughLinksWithArgumentsIntact() throws Exception {
        List<String> lines = withEchoingJava("""
                mkdir -p far/away; ln -s "$HOME/bin/keyward" far/link; cd far/away
                echo "pid=$$"; exec ../link --seed 'two  words' '*' ''
                """).clean().lines().toList();
        assertEquals(lines.get(0), lines.get(1));
        assertEquals(
                List.of("home=" + checkout.root(), "folder=" + checkout.scratch() + "/far/away"), lines.subList(2, 4));
        assertEquals(
                List.of(checkout.root() + "/target/keyward.jar", "--seed", "two  words", "*", ""),
                lines.subList(lines.size() - 5, lines.size()));
        assertTrue(withEchoingJava("KEYWARD_HOME=/elsewhere keyward").clean().contains("home=/elsewhere\n"));
        assertTrue(checkout.sh("unset JAVA_HOME; PATH=$HOME/jdk/bin:$PATH keyward")
                .clean()
                .startsWith("pid="));
        assertEquals(0, builds());
    }

    @Test
    void playAndLongJobsGetDifferentSettings() throws Exception {
        for (String play : List.of("", "--seed generate", "replay x", "replay x --verify")) {
            assertTrue(withEchoingJava("keyward " + play).clean().contains("TieredStopAtLevel=1"), play);
        }
        for (String job : List.of("generate --seed 1", "search", "replay x --cast y", "--json --no-save")) {
            assertFalse(withEchoingJava("keyward " + job).clean().contains("TieredStopAtLevel"), job);
        }
    }

    @Test
    void aCollectorThatThePlayerChoseReplacesOurs() throws Exception {
        for (String name : List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "KEYWARD_JAVA_OPTS")) {
            Checkout.Result result = checkout.sh(
                    "export " + name + "='-Xss2m -XX:+UseG1GC'; keyward --version && keyward solve --seed 1 --depth 1");
            assertEquals(0, result.status(), result.toString());
        }
    }

    @Test
    void itBuildsOnlyWhenTheJarIsMissingOrStale() throws Exception {
        int expected = 0;
        for (String change : List.of("rm target/keyward.jar", "touch pom.xml", "touch src/main/A", "rm src/main/A")) {
            Checkout.Result result = withEchoingJava("cd 'my game'; sleep 0.02; " + change + "; ./keyward; ./keyward");
            assertEquals("Building Keyward...\n", result.err());
            assertFalse(result.out().contains("Maven"));
            assertEquals(++expected, builds(), change);
        }
        withEchoingJava("touch 'my game/config/words-added.txt' 'my game/saves/x.json'; keyward")
                .clean();
        assertEquals(expected, builds());
    }

    @Test
    void startsThatOverlapShareOneBuildEvenAfterOneWasKilled() throws Exception {
        Checkout.Result result = withEchoingJava("""
                touch slow; cd 'my game'; rm target/keyward.jar
                touch ../fatal; if ./keyward; then exit 1; fi; rm ../fatal; : > ../builds
                for i in 1 2 3; do ./keyward & done; wait
                """);
        assertEquals(3, result.out().lines().filter("-jar"::equals).count(), result.err());
        assertEquals(1, builds());
    }

    @Test
    void aFailedBuildIsShownAndTheOldJarIsNotRun() throws Exception {
        Checkout.Result result = withEchoingJava("touch broken 'my game/pom.xml'; keyward");
        assertEquals(new Checkout.Result(2, "", result.err()), result);
        assertTrue(result.err().contains("Maven talks") && result.err().contains("the build failed"), result.err());
        assertEquals(0, withEchoingJava("rm broken; keyward").status());
    }

    @Test
    void aWrongJavaHomeIsNamed() throws Exception {
        Checkout.Result result = checkout.sh("JAVA_HOME=/nowhere keyward");
        assertEquals(2, result.status());
        assertTrue(result.err().contains("/nowhere/bin/java"), result.err());
    }

    @Test
    @ExtendWith(TmuxCondition.class)
    void theFirstGameLeavesAClassDataArchiveThatIsDroppedOnceJavaRefusesIt() throws Exception {
        // JDK 17 archives only its own classes if the jar's path has a space.
        checkout.sh("mv 'my game' game; ln -sf ../game/keyward bin/keyward").clean();
        Path cache = checkout.scratch().resolve("game/target/class-data");
        try (Tmux tmux = Tmux.start(checkout.variables(), List.of("keyward", "--seed", "1"))) {
            tmux.waitFor("@");
            tmux.keys("C-c");
            assertEquals(0, tmux.waitForExit());
        }
        // The job runs at low priority, so on a busy machine it takes a while.
        for (int tenths = 0; tenths < 3000 && Files.exists(cache.resolve("aside")); tenths++) {
            Tmux.pause(100);
        }
        assertTrue(Files.exists(cache.resolve("classes.jsa")), "run keyward.cli.build.Training to see why it failed");
        String showLoads =
                "KEYWARD_JAVA_OPTS=-Xlog:class+load keyward --version > loads; grep 'keyward.cli.Main ' loads";
        assertTrue(checkout.sh(showLoads).clean().contains("shared objects file"));
        assertTrue(withEchoingJava("keyward").clean().contains("SharedArchiveFile"));

        // The launcher sees a stub, and behind it a Java that cannot use the archive.
        checkout.sh("""
                mkdir -p stub/bin; echo 'exec "$(cat "$HOME/real-java")" -XX:-UseCompressedOops "$@"' > stub/bin/java
                chmod +x stub/bin/java; JAVA_HOME=$HOME/stub keyward --version
                """).clean();
        assertFalse(withEchoingJava("keyward").clean().contains("SharedArchiveFile"));

        Files.writeString(cache.resolve("log"), "");
        checkout.sh("cp -p game/target/keyward.jar same-date; mv same-date game/target/keyward.jar")
                .clean();
        assertTrue(checkout.sh(showLoads).clean().contains("keyward.jar"));
    }

    private Checkout.Result withEchoingJava(String script) throws Exception {
        return checkout.sh("export JAVA_HOME=$HOME/jdk\n" + script);
    }

    private int builds() throws Exception {
        return Files.readAllLines(checkout.scratch().resolve("builds")).size();
    }
}
