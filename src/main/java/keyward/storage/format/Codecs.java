package keyward.storage.format;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.content.effects.Effects;
import keyward.content.effects.Obstacles;
import keyward.content.heroes.HeroClass;
import keyward.content.heroes.Heroes;
import keyward.content.monsters.Monsters;
import keyward.content.words.TrueWord;
import keyward.content.words.TrueWords;
import keyward.grid.Grid;
import keyward.grid.SeenTiles;
import keyward.grid.TileMap;
import keyward.random.Rng;
import keyward.rules.Effect;
import keyward.rules.Kind;
import keyward.rules.Pieces;
import keyward.run.Visit;
import keyward.storage.BadFileException;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/** Picks the codec for each type that a saved record may hold. */
final class Codecs {
    /** Far more than any run counts to, and far from overflowing. */
    static final int MAX_COUNT = 100_000_000;

    static final int MAX_LETTERS = 64;

    static final Codec TILE = new ValueCodec<>(
            Integer.class,
            TileMap.NOWHERE,
            (grid, tile) -> tile == TileMap.NOWHERE ? null : Tiles.text(grid, tile),
            (grid, node) -> Tiles.parse(grid, node, node.text()));

    private static final Map<Type, Codec> VALUES = Map.of(
            int.class,
            new ValueCodec<>(Integer.class, 0, (grid, number) -> number, (grid, node) -> node.whole(0, MAX_COUNT)),
            boolean.class,
            new ValueCodec<>(Boolean.class, false, (grid, flag) -> flag, (grid, node) -> node.flag()),
            char.class,
            new ValueCodec<>(
                    Character.class,
                    null,
                    (grid, letter) -> letter.toString(),
                    (grid, node) -> node.letters(1, 1, "").charAt(0)),
            String.class,
            new ValueCodec<>(String.class, "", (grid, text) -> text, (grid, node) -> node.letters(0, MAX_LETTERS, "_")),
            Kind.class,
            named(
                    Kind.class,
                    Stream.concat(Monsters.ALL.stream(), Obstacles.ALL.stream()).toList(),
                    Kind::id),
            HeroClass.class,
            new ValueCodec<>(
                    HeroClass.class,
                    Heroes.NONE,
                    (grid, role) -> role.id(),
                    (grid, node) -> node.oneOf(Heroes.WITH_NONE, HeroClass::id)),
            Boon.class,
            named(Boon.class, Boons.ALL, Boon::id),
            TrueWord.class,
            named(TrueWord.class, TrueWords.ALL, TrueWord::word),
            Effect.class,
            named(Effect.class, Effects.ALL, Effect::id),
            SeenTiles.class,
            new SeenTilesCodec());

    private Codecs() {}

    /** {@code tile} says that the numbers in this type are tiles. */
    static Codec of(Type type, boolean tile) {
        if (type instanceof ParameterizedType generic) {
            Type item = generic.getActualTypeArguments()[0];
            if (generic.getRawType() == Pieces.class) {
                return new PiecesCodec(new RecordCodec((Class<?>) item));
            }
            return item == Visit.class ? new VisitsCodec() : new ListCodec(of(item, tile));
        }
        Codec value = tile ? TILE : VALUES.get(type);
        Class<?> plain = (Class<?>) type;
        if (value != null) {
            return value;
        }
        if (plain.isEnum()) {
            return named(
                    Object.class,
                    List.of((Object[]) plain.getEnumConstants()),
                    constant -> JsonOut.word((Enum<?>) constant));
        }
        return plain.isSealed() ? new SealedCodec(plain) : new RecordCodec(plain);
    }

    private static <T> Codec named(Class<T> type, List<T> table, Function<T, String> name) {
        return new ValueCodec<>(type, null, (grid, item) -> name.apply(item), (grid, node) -> node.oneOf(table, name));
    }

    /** A value that JSON holds as one number, flag or string. */
    private record ValueCodec<T>(Class<T> type, @Nullable T empty, Spelling<T> spelling, Parser<T> parser)
            implements Codec {
        @Override
        public @Nullable Object blank(Place place) {
            return empty;
        }

        @Override
        public void write(JsonOut out, @Nullable String name, Place place, @Nullable Object was, Object now) {
            Object spelt = spelling.spell(place.grid(), type.cast(now));
            if (spelt instanceof String text) {
                out.put(name, text);
            } else {
                out.raw(name, String.valueOf(spelt));
            }
        }

        @Override
        public Object read(Node node, Place place, @Nullable Object was) throws BadFileException {
            return parser.parse(place.grid(), node);
        }

        @Override
        public long hash(long sum, Object value) {
            return value instanceof Integer number ? Rng.fold(sum, number) : Rng.fold(sum, value.toString());
        }
    }

    private interface Spelling<T> {
        @Nullable
        Object spell(Grid grid, T value);
    }

    private interface Parser<T> {
        T parse(Grid grid, Node node) throws BadFileException;
    }

    /** A list, which a patch replaces whole. */
    private record ListCodec(Codec item) implements Codec {
        @Override
        public Object blank(Place place) {
            return List.of();
        }

        @Override
        public void write(JsonOut out, @Nullable String name, Place place, @Nullable Object was, Object now) {
            out.list(name);
            ((List<?>) now).forEach(each -> item.write(out, null, place, null, each));
            out.end();
        }

        @Override
        public Object read(Node node, Place place, @Nullable Object was) throws BadFileException {
            List<Object> items = new ArrayList<>();
            for (Node each : node.items(MAX_COUNT)) {
                items.add(item.read(each, place, null));
            }
            return List.copyOf(items);
        }

        @Override
        public long hash(long sum, Object value) {
            long hash = sum;
            for (Object each : (List<?>) value) {
                hash = item.hash(hash, each);
            }
            return Rng.fold(hash, ((List<?>) value).size());
        }
    }
}
