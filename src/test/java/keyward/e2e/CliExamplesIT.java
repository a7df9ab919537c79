package keyward.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the examples in README.md and docs/. To mark a block as runnable, put the line {@code <!-- run -->} directly
 * above its opening {@code ```sh}. It runs under {@code sh -e} at the root of a new checkout, with no terminal and no
 * input, where both {@code keyward} and {@code ./keyward} work. Every command in it must succeed.
 */
class CliExamplesIT {
    private static final String MARK = "<!-- run -->";
    private static final Pattern BLOCK = Pattern.compile("(?ms)^" + MARK + "\n```sh\n(.*?)^```$");

    @TestFactory
    List<DynamicTest> everyMarkedBlockRuns(@TempDir Path scratch) throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            String text = Files.readString(page);
            assertEquals(
                    text.lines().filter(MARK::equals).count(),
                    BLOCK.matcher(text).results().count(),
                    page + " has a mark that is not directly above a sh block");
            for (Matcher block = BLOCK.matcher(text); block.find(); ) {
                String script = block.group(1);
                tests.add(DynamicTest.dynamicTest(
                        page + ": " + script.lines().findFirst().orElseThrow(), () -> {
                            Checkout checkout = Checkout.built(Files.createTempDirectory(scratch, "example"));
                            Checkout.Result result = checkout.sh("cd 'my game'\n" + script);
                            assertEquals(0, result.status(), script + result.err());
                        }));
            }
        }
        assertFalse(tests.isEmpty());
        return tests;
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> top = Files.list(Path.of(""));
                Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(top, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }
}
