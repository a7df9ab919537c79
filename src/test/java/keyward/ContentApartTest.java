package keyward;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.content.effects.Effects;
import keyward.content.monsters.Monsters;
import keyward.content.words.TrueWords;
import keyward.rules.Kind;
import org.junit.jupiter.api.Test;

/** The engine reaches monsters, boons and true words only through their tables, and never by name. */
class ContentApartTest {
    private static final Path SOURCE = Path.of("src/main/java/keyward");
    /** Comments, and character and string literals, whichever starts first. */
    private static final Pattern TOKEN =
            Pattern.compile("(?s:/\\*.*?\\*/)|//.*|'\\\\?.'|\"\"\"(?s:.*?)\"\"\"|\"(?:\\\\.|[^\"\\\\])*+\"");

    /** A migration has to spell the fields of the format that it reads. */
    private static final Pattern MIGRATION = Pattern.compile("Format\\d+To\\d+\\.java");

    @Test
    void eachPieceOfContentIsPrivateToItsPackage() {
        Stream.of(Monsters.ALL, Boons.ALL, TrueWords.ALL, Effects.ALL)
                .flatMap(List::stream)
                .forEach(piece -> assertFalse(
                        java.lang.reflect.Modifier.isPublic(piece.getClass().getModifiers()), piece.toString()));
    }

    @Test
    void theEngineNamesNoMonsterOrBoon() throws IOException {
        List<String> found = new ArrayList<>();
        try (Stream<Path> files = Files.walk(SOURCE)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!file.startsWith(SOURCE.resolve("content"))
                        && !file.startsWith(SOURCE.resolve("cli"))
                        && !MIGRATION.matcher(file.getFileName().toString()).matches()) {
                    named(Files.readString(file)).forEach(name -> found.add(file + ": " + name));
                }
            }
        }
        assertEquals(List.of(), found);
    }

    @Test
    void theCheckCatchesANameInAStringAndABossAnywhere() {
        assertEquals(List.of("rat", "warden", "shove"), named("int wardens; f(\"Two rats\", \"shove\"); // an ogre"));
    }

    /** Ordinary monsters and boons have everyday names, such as throw, so those count only inside strings. */
    private static List<String> named(String source) {
        String strings = TOKEN.matcher(source)
                .results()
                .map(token -> token.group())
                .filter(token -> token.startsWith("\""))
                .collect(Collectors.joining(" "));
        String code = TOKEN.matcher(source).replaceAll(" ") + strings;
        return Stream.concat(
                        Monsters.ALL.stream()
                                .filter(kind -> mentions(kind.boss() ? code : strings, kind.id()))
                                .map(Kind::id),
                        Boons.ALL.stream().map(Boon::id).filter(id -> mentions(strings, id)))
                .toList();
    }

    private static boolean mentions(String text, String name) {
        return Pattern.compile("(?i)\\b" + name + "s?\\b").matcher(text).find();
    }
}
