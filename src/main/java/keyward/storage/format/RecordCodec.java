package keyward.storage.format;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import keyward.grid.Tile;
import keyward.rules.Knowledge;
import keyward.rules.State;
import keyward.run.Dungeon;
import keyward.storage.BadFileException;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/**
 * A record as an object with a field for each component. The record's own declaration is the only list of those fields,
 * so one that is added there is saved, loaded and hashed with no more said. Gson's own binding is of no use here: it
 * cannot write or apply a difference, and it reads a missing or misspelt field as zero.
 */
final class RecordCodec implements Codec {
    /** Components whose names in a file are not their names in the code. */
    private static final Map<String, String> RENAMED =
            Map.of("Game.visits", "floors", "Knowledge.memory", "seen", "Knowledge.runes", "seenRunes");

    /** Records whose fields are written among those of the record that holds them. */
    private static final Set<Class<?>> FLATTENED = Set.of(State.class, Knowledge.class);

    /** One component. It has no codec if it is the dungeon, which a run stores once, apart from its games. */
    record Part(
            String name,
            Field field,
            @Nullable Codec codec,
            @Nullable RecordCodec flattened) {
        Object of(Object record) {
            try {
                return field.get(record);
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    final List<Part> parts = new ArrayList<>();

    /** The name of every field that the object may have. */
    final List<String> names = new ArrayList<>();

    private final String[] allowed;
    private final Constructor<?> constructor;

    RecordCodec(Class<?> type, String... extraNames) {
        RecordComponent[] components = type.getRecordComponents();
        try {
            for (RecordComponent component : components) {
                add(type, component);
            }
            constructor = type.getDeclaredConstructor(
                    Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        allowed = Stream.concat(names.stream(), Stream.of(extraNames)).toArray(String[]::new);
    }

    private void add(Class<?> type, RecordComponent component) throws NoSuchFieldException {
        Field field = type.getDeclaredField(component.getName());
        field.setAccessible(true);
        String name = RENAMED.getOrDefault(type.getSimpleName() + "." + component.getName(), component.getName());
        if (component.getType() == Dungeon.class) {
            parts.add(new Part(name, field, null, null));
        } else if (FLATTENED.contains(component.getType())) {
            RecordCodec inner = new RecordCodec(component.getType());
            parts.add(new Part(name, field, inner, inner));
            names.addAll(inner.names);
        } else {
            Codec codec = Codecs.of(component.getGenericType(), component.isAnnotationPresent(Tile.class));
            parts.add(new Part(name, field, codec, null));
            names.add(name);
        }
    }

    @Override
    public @Nullable Object blank(Place place) {
        return null;
    }

    @Override
    public void write(JsonOut out, @Nullable String name, Place place, @Nullable Object was, Object now) {
        writeFields(out.object(name), place, was, now, 0);
        out.end();
    }

    /** Writes those that differ, of the components from an index on. */
    void writeFields(JsonOut out, Place place, @Nullable Object was, Object now, int first) {
        for (Part part : parts.subList(first, parts.size())) {
            Object old = earlier(part, place, was);
            Object value = part.of(now);
            if (part.flattened != null) {
                part.flattened.writeFields(out, place, old, value, 0);
            } else if (part.codec != null && !value.equals(old)) {
                part.codec.write(out, part.name, place, old, value);
            }
        }
    }

    static @Nullable Object earlier(Part part, Place place, @Nullable Object was) {
        return was != null ? part.of(was) : part.codec == null ? place.dungeon() : part.codec.blank(place);
    }

    @Override
    public Object read(Node node, Place place, @Nullable Object was) throws BadFileException {
        return readFields(node.only(allowed), place, was, List.of());
    }

    /** Reads the components that follow those given. A field that is null goes back to its blank value. */
    Object readFields(Node node, Place place, @Nullable Object was, List<Object> given) throws BadFileException {
        List<Object> values = new ArrayList<>(given);
        for (Part part : parts.subList(given.size(), parts.size())) {
            Node field = node.mention(part.name);
            Object old = earlier(part, place, field != null && field.isNull() ? null : was);
            if (part.flattened != null) {
                values.add(part.flattened.readFields(node, place, old, List.of()));
            } else if (old != null && (field == null || field.isNull())) {
                values.add(old);
            } else if (field == null && part.codec instanceof RecordCodec inner) {
                values.add(inner.readFields(node.empty(), place, null, List.of()));
            } else {
                values.add(Objects.requireNonNull(part.codec).read(node.get(part.name), place, old));
            }
        }
        try {
            return constructor.newInstance(values.toArray());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public long hash(long sum, Object value) {
        long hash = sum;
        for (Part part : parts) {
            hash = part.codec == null ? hash : part.codec.hash(hash, part.of(value));
        }
        return hash;
    }
}
