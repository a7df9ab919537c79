package keyward.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/**
 * The bundle and the .deb, on a machine with no Java. Only {@code mvn -Pbundle package} makes them, so this is not named
 * as the tests of {@code mvn verify} are, and .ci/run asks for it.
 */
class BundleCheck {
    /** The launcher needs no program but readlink. With AOTMode=on, a cache that Java refuses is an error. */
    private static final String BARE = "env -i HOME=\"$HOME\" PATH=\"$HOME/bin\" JAVA_HOME=/nowhere TERM=xterm "
            + "KEYWARD_JAVA_OPTS=-XX:AOTMode=on ";

    private static final String JAR = "\"$JAVA_HOME/bin/java\" -jar \"$PROJECT/target/keyward.jar\" ";

    private static Checkout user;

    /** A plain copy gives every file a new date. */
    @BeforeAll
    static void unpack(@TempDir Path scratch) throws Exception {
        user = new Checkout(scratch);
        user.sh("""
                tar -xJf "$PROJECT"/target/keyward-*-linux-x64.tar.xz
                cp -R keyward-* 'my games'; rm -r keyward-*; chmod -R a-w 'my games'
                mkdir bin; ln -s '../my games/keyward' "$(command -v readlink)" bin
                """).clean();
    }

    @Test
    void itIsSmallAndCarriesTheRuntimesNotices() throws Exception {
        String size = user.sh("wc -c < \"$(ls \"$PROJECT\"/target/*.tar.xz)\"").clean();
        assertTrue(Long.parseLong(size.strip()) <= 35_000_000, size);
        user.sh("""
                cd 'my games'; test -s LICENSE; grep -q runtime/legal licenses/THIRD-PARTY.md
                grep -q 'CLASSPATH. EXCEPTION' runtime/legal/java.base/LICENSE
                """).clean();
    }

    @Test
    @ExtendWith(TmuxCondition.class)
    void itPlaysFromItsCacheAndWritesOnlyToThePlayersFolder() throws Exception {
        String listing = "find 'my games' -printf '%p %T@\\n'";
        String before = user.sh(listing).clean();
        try (Tmux tmux = Tmux.start(user.variables(), List.of("sh", "-c", BARE + "keyward --seed 42"))) {
            tmux.waitFor("? help");
            tmux.keys(".", "C-c");
            assertEquals(0, tmux.waitForExit());
        }
        user.sh(JAR + "replay --verify .local/share/keyward/saves/*.json; test ! -e .cache")
                .clean();
        assertEquals(before, user.sh(listing).clean());
        assertTrue(user.sh("KEYWARD_JAVA_OPTS=-Xlog:class+load keyward --version > loads; grep 'screen.Scene ' loads")
                .clean()
                .contains("shared objects file"));
    }

    @Test
    void itPrintsWhatTheJarPrints() throws Exception {
        Files.writeString(user.scratch().resolve("commands"), "go\nwords\n1\neast\n".repeat(100));
        for (String command : List.of(
                "--version",
                "generate --seed 1 --count 20",
                "solve --seed 7",
                "show tutorial",
                "words find keyward",
                "--json --no-save --seed 3 < commands")) {
            assertEquals(
                    user.sh(JAR + command).clean(),
                    user.sh(BARE + "keyward " + command).clean(),
                    command);
        }
    }

    @Test
    void theDebHoldsTheSameGame() throws Exception {
        user.sh("""
                dpkg-deb -x "$PROJECT"/target/keyward_*_amd64.deb deb; diff -r deb/usr/lib/keyward 'my games'
                test -z "$(find deb -xtype l)"
                KEYWARD_JAVA_OPTS=-XX:AOTMode=on deb/usr/bin/keyward --version
                """).clean();
    }
}
