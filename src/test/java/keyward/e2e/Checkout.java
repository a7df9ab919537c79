package keyward.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A scratch folder in which scripts run as a user's would, with only PATH, JAVA_HOME, HOME and PROJECT set. */
record Checkout(Path scratch) {
    record Result(int status, String out, String err) {
        /** The output of a script that must have succeeded with nothing on standard error. */
        String clean() {
            assertEquals(new Result(0, out, ""), this);
            return out;
        }
    }

    /** Lays out a checkout in {@code my game}, with the real launcher, samples and jar but only the launcher's sources. */
    static Checkout built(Path scratch) throws IOException, InterruptedException {
        Checkout checkout = new Checkout(scratch.toRealPath());
        checkout.sh("""
                mkdir -p bin 'my game/src/main' 'my game/target' 'my game/saves'; cd 'my game'
                cp "$PROJECT/keyward" "$PROJECT/pom.xml" .
                cp -R "$PROJECT/src/dist" src
                cp -R "$PROJECT/target/classes/config" .
                [ ! -d "$PROJECT/target/classes/saves" ] || cp -R "$PROJECT/target/classes/saves" .
                build=src/main/java/keyward/cli/build; mkdir -p $build; cp "$PROJECT/$build"/*.java $build
                find pom.xml src/main -exec touch -t 202001010000 {} +
                cp "$PROJECT/target/keyward.jar" target
                touch -t 202101010000 target/keyward.jar
                ln -s '../my game/keyward' ../bin/keyward
                """).clean();
        return checkout;
    }

    Path root() {
        return scratch.resolve("my game");
    }

    Map<String, String> variables() {
        return Map.of(
                "PATH", scratch.resolve("bin") + ":" + System.getenv("PATH"),
                "JAVA_HOME", System.getProperty("java.home"),
                "HOME", scratch.toString(),
                "PROJECT", Path.of("").toAbsolutePath().toString());
    }

    /** Runs a script, which stops at its first failure. A file keeps its text clear of this JVM's locale. */
    Result sh(String script) throws IOException, InterruptedException {
        Path out = scratch.resolve(".out");
        Path err = scratch.resolve(".err");
        ProcessBuilder builder = new ProcessBuilder(
                        "sh",
                        "-e",
                        Files.writeString(scratch.resolve(".sh"), script).toString())
                .directory(scratch.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().clear();
        builder.environment().putAll(variables());
        Process process = builder.start();
        process.getOutputStream().close();
        if (!process.waitFor(60, TimeUnit.SECONDS)) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            throw new AssertionError("This did not end:\n" + script);
        }
        return new Result(
                process.exitValue(),
                new String(Files.readAllBytes(out), UTF_8),
                new String(Files.readAllBytes(err), UTF_8));
    }
}
