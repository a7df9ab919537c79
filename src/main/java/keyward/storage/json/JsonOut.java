package keyward.storage.json;

import com.google.gson.FormattingStyle;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Locale;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.output.StringBuilderWriter;
import org.jspecify.annotations.Nullable;

/** Builds JSON text in memory. Each method takes the field's name, or null for an item of a list. */
public final class JsonOut {
    private static final FormattingStyle INLINE = FormattingStyle.COMPACT.withSpaceAfterSeparators(true);

    private final Writer text = new StringBuilderWriter(512);
    private final JsonWriter json = new JsonWriter(text);
    private final boolean pretty;
    private int depth;

    /** One bit for each open bracket, set for a list. */
    private long lists;

    /** The depth from which pretty text stays on one line. */
    private int inlineFrom = Integer.MAX_VALUE;

    private JsonOut(boolean pretty) {
        this.pretty = pretty;
        json.setFormattingStyle(pretty ? FormattingStyle.PRETTY : FormattingStyle.COMPACT);
    }

    /** Text on one line. */
    public static JsonOut compact() {
        return new JsonOut(false);
    }

    public static JsonOut pretty() {
        return new JsonOut(true);
    }

    /** How files spell a constant. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public JsonOut object(@Nullable String name) {
        return open(name, false);
    }

    public JsonOut list(@Nullable String name) {
        return open(name, true);
    }

    /** Keeps the object or list that was just opened on one line. */
    public JsonOut inline() {
        if (pretty && depth < inlineFrom) {
            inlineFrom = depth;
            json.setFormattingStyle(INLINE);
        }
        return this;
    }

    private JsonOut open(@Nullable String name, boolean list) {
        write(name, list ? JsonWriter::beginArray : JsonWriter::beginObject);
        lists = (lists << 1) | (list ? 1 : 0);
        depth++;
        return this;
    }

    /** Closes the innermost object or list. */
    public JsonOut end() {
        write(null, (lists & 1) == 1 ? JsonWriter::endArray : JsonWriter::endObject);
        lists >>= 1;
        if (depth-- == inlineFrom) {
            inlineFrom = Integer.MAX_VALUE;
            json.setFormattingStyle(FormattingStyle.PRETTY);
        }
        return this;
    }

    public JsonOut put(@Nullable String name, @Nullable String value) {
        return write(name, out -> out.value(value));
    }

    public JsonOut put(@Nullable String name, long value) {
        return raw(name, Long.toString(value));
    }

    public JsonOut put(@Nullable String name, boolean value) {
        return raw(name, Boolean.toString(value));
    }

    /** Writes a value as its text, or nothing at all if it is null. */
    public JsonOut optional(String name, @Nullable Object value) {
        return value == null ? this : put(name, value instanceof Enum<?> constant ? word(constant) : value.toString());
    }

    /** Writes a value that was read. */
    public JsonOut copy(@Nullable String name, Node node) {
        if (node.type == Node.Type.STRING) {
            return put(name, node.literal);
        }
        if (node.type != Node.Type.OBJECT && node.type != Node.Type.ARRAY) {
            return raw(name, node.isNull() ? "null" : node.literal);
        }
        open(name, node.type == Node.Type.ARRAY);
        for (Node child : node.children) {
            copy(node.type == Node.Type.ARRAY ? null : child.key, child);
        }
        return end();
    }

    /** Writes a value that is already JSON. */
    public JsonOut raw(@Nullable String name, String value) {
        return write(name, out -> out.jsonValue(value));
    }

    /** Gson declares failures that writing to memory never has. */
    private JsonOut write(@Nullable String name, IOConsumer<JsonWriter> value) {
        try {
            value.accept(name == null ? json : json.name(name));
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
