package keyward.storage.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import keyward.generation.Difficulty;
import keyward.run.Game;
import keyward.run.Mode;
import keyward.storage.BadFileException;
import keyward.storage.Samples;
import keyward.ui.plain.Plain;
import keyward.ui.screen.Screens;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** A damaged file gives a game that can be shown, played on and saved again, or one printable line. */
class MutationTest {
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|[0-9]+|true|false|null");
    private static final List<String> ODDITIES = List.of(
            "null",
            "0",
            "-1",
            "1",
            "2",
            "15",
            "1000000000",
            "1e400",
            "1.5",
            "true",
            "\"\"",
            "[]",
            "{}",
            "\"0,0\"",
            "\"1,1\"",
            "\"999,999\"",
            "\"\\u001b[2J\"",
            "\"aiming\"",
            "\"warden\"",
            "\"undo\"",
            "[null]");
    private static final String SAVE = FormatTest.fixture("in-progress.json");
    private static final String DUNGEON = FormatTest.fixture("dungeon.json");

    @Property(tries = 2500, seed = "1", shrinking = ShrinkingMode.OFF)
    void aMutatedSaveIsValidOrRefused(@ForAll long seed) throws Exception {
        String text = mutated(SAVE, new Random(seed));
        check(seed, () -> Samples.parse(text));
    }

    @Property(tries = 500, seed = "2", shrinking = ShrinkingMode.OFF)
    void aMutatedDungeonIsValidOrRefused(@ForAll long seed) throws Exception {
        String text = mutated(DUNGEON, new Random(seed));
        check(
                seed,
                () -> History.begin(
                        "x",
                        Mode.ORDINARY,
                        Game.start(DungeonFile.parse(text, "test.json", Difficulty.STANDARD)),
                        null));
    }

    private interface Loader {
        History load() throws BadFileException;
    }

    private static void check(long seed, Loader loader) throws BadFileException {
        History history = null;
        try {
            history = loader.load();
        } catch (BadFileException e) {
            String message = e.getMessage();
            assertTrue(message.startsWith("test.json: ") && message.length() < 500, message);
            assertTrue(message.chars().noneMatch(Character::isISOControl) && !message.contains("java."), message);
        }
        Statistics.collect(history != null);
        Statistics.coverage(seen -> {
            seen.check(true).percentage(share -> share > 3);
            seen.check(false).percentage(share -> share > 30);
        });
        if (history != null) {
            ReplayCheck.of(history);
            Screens.film(history, frame -> {});
            Samples.wander(history, seed, 10);
            assertTrue(
                    String.join("", Plain.describe(history.current())).chars().noneMatch(Character::isISOControl));
            assertEquals(
                    GameJson.hash(history.current()),
                    GameJson.hash(Samples.parse(Samples.text(history)).current()));
        }
    }

    private static String mutated(String text, Random random) {
        List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
        int index = random.nextInt(tokens.size());
        MatchResult token = tokens.get(index);
        String head = text.substring(0, token.start());
        String tail = text.substring(token.end());
        return switch (random.nextInt(8)) {
            case 0 -> head;
            case 1 ->
                head
                        + text.substring(tokens.get(Math.min(tokens.size() - 1, index + 1 + random.nextInt(6)))
                                .start());
            case 2 -> head + (char) random.nextInt(256) + text.substring(token.start() + 1);
            case 3 -> head + tokens.get(random.nextInt(tokens.size())).group() + tail;
            case 4, 5 -> head + token.group().replaceFirst("[0-9]", "" + random.nextInt(10)) + tail;
            default -> head + ODDITIES.get(random.nextInt(ODDITIES.size())) + tail;
        };
    }
}
