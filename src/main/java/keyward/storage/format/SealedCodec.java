package keyward.storage.format;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import keyward.random.Rng;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/** One of the records of a sealed interface, with its name in a {@code type} field, as in {@code player_hurt}. */
final class SealedCodec implements Codec {
    private static final String TYPE = "type";

    private final Map<String, Class<?>> types = new TreeMap<>();
    private final Map<Class<?>, String> names = new HashMap<>();
    private final Map<Class<?>, RecordCodec> codecs = new ConcurrentHashMap<>();

    SealedCodec(Class<?> sealed) {
        add(sealed);
    }

    private void add(Class<?> type) {
        if (type.isSealed()) {
            Arrays.stream(type.getPermittedSubclasses()).forEach(this::add);
        } else {
            String name =
                    type.getSimpleName().replaceAll("(?<=.)(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
            types.put(name, type);
            names.put(type, name);
        }
    }

    private RecordCodec codec(Class<?> type) {
        return codecs.computeIfAbsent(type, record -> new RecordCodec(record, TYPE));
    }

    private String name(Object value) {
        return Objects.requireNonNull(names.get(value.getClass()));
    }

    @Override
    public @Nullable Object blank(Place place) {
        return null;
    }

    @Override
    public void write(JsonOut out, @Nullable String name, Place place, @Nullable Object was, Object now) {
        codec(now.getClass()).writeFields(out.object(name).put(TYPE, name(now)), place, null, now, 0);
        out.end();
    }

    @Override
    public Object read(Node node, Place place, @Nullable Object was) throws BadFileException {
        Class<?> type = types.get(node.get(TYPE).word());
        if (type == null) {
            throw node.get(TYPE).is("is " + Printable.quoted(node.get(TYPE).word()) + ", which is no known type");
        }
        return codec(type).read(node, place, null);
    }

    @Override
    public long hash(long sum, Object value) {
        return codec(value.getClass()).hash(Rng.fold(sum, name(value)), value);
    }
}
