package keyward.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import keyward.content.heroes.HeroClass;
import keyward.content.heroes.Heroes;
import keyward.content.monsters.Monsters;
import keyward.generation.Layout;
import keyward.generation.Shape;
import keyward.random.Seed;
import keyward.rules.Kind;
import keyward.ui.history.Topic;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads option values with the game's own parsers, so that a refusal is in the game's words and not in Java's. */
final class Converters {
    private Converters() {}

    static void register(CommandLine line) {
        add(line, Seed.class, Seed::parse);
        add(line, Shape.Size.class, Shape.Size::parse);
        add(line, Shape.Density.class, Shape.Density::parse);
        add(line, Layout.class, Layout::parse);
        add(line, Kind.class, Converters::kind);
        add(line, HeroClass.class, Converters::hero);
        add(line, Path.class, Converters::path);
        add(line, Topic.class, Topic::parse);
        add(line, Integer.class, text -> number(text, Integer::valueOf));
        add(line, long.class, text -> number(text, Long::valueOf));
    }

    private static <T> void add(CommandLine line, Class<T> type, Function<String, T> parse) {
        line.registerConverter(type, text -> {
            try {
                return parse.apply(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        });
    }

    private static <T> T number(String text, Function<String, T> parse) {
        try {
            return parse.apply(text.strip());
        } catch (NumberFormatException e) {
            boolean digits = text.strip().matches("[+-]?\\d+");
            throw new IllegalArgumentException(
                    "'" + text + (digits ? "' is out of range" : "' is not a whole number"), e);
        }
    }

    private static Path path(String text) {
        if (text.isEmpty()) {
            throw new IllegalArgumentException("a file name cannot be empty");
        }
        if (text.endsWith("/")) {
            throw new IllegalArgumentException("'" + text + "' is a folder's name; add a file's");
        }
        return Path.of(text);
    }

    private static Kind kind(String text) {
        Kind kind = Monsters.named(text.strip().toLowerCase(Locale.ROOT));
        if (kind == null) {
            throw new IllegalArgumentException("no monster is called '" + text + "'; they are "
                    + Monsters.ALL.stream().map(Kind::id).collect(Collectors.joining(", ")));
        }
        return kind;
    }

    private static HeroClass hero(String text) {
        HeroClass hero = Heroes.named(text.strip().toLowerCase(Locale.ROOT));
        if (hero == null) {
            throw new IllegalArgumentException(
                    "no hero is called '" + text + "'; they are " + String.join(", ", new HeroNames()));
        }
        return hero;
    }
}
