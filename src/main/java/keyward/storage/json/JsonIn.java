package keyward.storage.json;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keyward.storage.BadFileException;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Reads JSON values one after another, allowing comments, and never reads further than it was asked to. */
public final class JsonIn {
    /** A run's list of turns is too long to hold as a tree, so {@link #next} leaves it empty. */
    public static final String TURNS = "turns";

    private static final int MAX_NESTING = 16;

    /** More than the largest dungeon has, and few enough to hold in memory. */
    private static final int MAX_VALUES = 4_500_000;

    private final JsonReader reader;
    private final String file;
    /** The whole text, for explaining a refusal, or empty if it comes from a stream. */
    private final String text;

    private int values;

    /** The values being read are the items of a list that is the whole text. */
    private boolean inList;
    /** The name of a list at which reading stops, and whether it has been reached. */
    private @Nullable String stopAt;

    private boolean stopped;

    public JsonIn(Reader source, Object file) {
        this(source, "", file);
    }

    private JsonIn(Reader source, String text, Object file) {
        this.text = text;
        this.file = file.toString();
        reader = new JsonReader(source);
        reader.setStrictness(Strictness.LENIENT);
        reader.setNestingLimit(MAX_NESTING);
    }

    public JsonIn(String text, Object file) throws BadFileException {
        this(new StringReader(TypedJson.tidied(text, file)), text, file);
    }

    /** The one value in a text. */
    public static Node parse(String text, Object file) throws BadFileException {
        JsonIn in = new JsonIn(text, file);
        Node node = in.first();
        in.requireEnd();
        return node;
    }

    public Node first() throws BadFileException {
        try {
            if (reader.peek() == JsonToken.BEGIN_ARRAY) {
                throw new BadFileException(file, "it is a list in [ ], but a file holds one JSON object in { }");
            }
            if (reader.peek() != JsonToken.BEGIN_OBJECT) {
                throw new BadFileException(file, TypedJson.whyNoObject(text, true));
            }
        } catch (EOFException e) {
            throw new BadFileException(file, TypedJson.whyNoObject(text, false));
        } catch (IOException e) {
            throw refusal(e);
        }
        return next(file);
    }

    /** As {@link #first}, but a list of objects reads as if they came one after another. */
    public Node firstOfMany() throws BadFileException {
        try {
            if (reader.peek() != JsonToken.BEGIN_ARRAY) {
                return first();
            }
            reader.beginArray();
            inList = true;
            if (reader.peek() != JsonToken.BEGIN_OBJECT) {
                throw new BadFileException(
                        file, "it is a list in [ ] with no floors in { }; the rows of a map go in {\"map\": [...]}");
            }
        } catch (IOException e) {
            throw e instanceof EOFException && !inList
                    ? new BadFileException(file, TypedJson.whyNoObject(text, false))
                    : refusal(e);
        }
        return next(file);
    }

    /** The first object as far as its first list of this name, at any depth. Nothing can be read after it. */
    public Node firstUpTo(String list) throws BadFileException {
        stopAt = list;
        return first();
    }

    public boolean hasNext() throws BadFileException {
        return reading(() -> {
            if (inList && !reader.hasNext()) {
                reader.endArray();
                inList = false;
            }
            return reader.hasNext();
        });
    }

    public void requireEnd() throws BadFileException {
        if (hasNext()) {
            throw new BadFileException(file, "there is more after the closing }" + position(reader.toString()));
        }
    }

    /** The next value. Refusals of it start with the label. */
    public Node next(String label) throws BadFileException {
        values = 0;
        return reading(() -> value(null, label, false));
    }

    /** Moves to just before the value of one of the first object's fields, and says whether it has that field. */
    public boolean seek(String name) throws BadFileException {
        try {
            if (reader.peek() != JsonToken.BEGIN_OBJECT) {
                return false;
            }
            reader.beginObject();
            while (reader.hasNext()) {
                if (reader.nextName().equalsIgnoreCase(name)) {
                    return true;
                }
                reader.skipValue();
            }
            return false;
        } catch (IOException e) {
            throw refusal(e);
        }
    }

    /** Steps into a list, so that {@link #next} gives its items. */
    public void enterList() throws BadFileException {
        try {
            reader.beginArray();
        } catch (IOException e) {
            throw refusal(e);
        }
    }

    private <T> T reading(IOSupplier<T> step) throws BadFileException {
        try {
            return step.get();
        } catch (IOException e) {
            throw refusal(e);
        }
    }

    private Node value(@Nullable Node parent, String key, boolean skipItems) throws IOException {
        if (++values > MAX_VALUES) {
            throw new IOException("it is past the size limit of " + MAX_VALUES + " values");
        }
        return switch (reader.peek()) {
            case BEGIN_OBJECT -> object(parent, key);
            case BEGIN_ARRAY -> array(parent, key, skipItems);
            case NUMBER -> new Node(parent, key, Node.Type.NUMBER, reader.nextString(), List.of());
            case STRING -> new Node(parent, key, Node.Type.STRING, reader.nextString(), List.of());
            case BOOLEAN -> new Node(parent, key, Node.Type.BOOLEAN, "" + reader.nextBoolean(), List.of());
            case NULL -> {
                reader.nextNull();
                yield new Node(parent, key, Node.Type.NULL, "", List.of());
            }
            default -> throw new EOFException(reader.toString());
        };
    }

    private Node object(@Nullable Node parent, String key) throws IOException {
        Node node = new Node(parent, key, Node.Type.OBJECT, "", new ArrayList<>());
        reader.beginObject();
        while (reader.hasNext()) {
            String name = reader.nextName();
            stopped = name.equals(stopAt) && reader.peek() == JsonToken.BEGIN_ARRAY;
            if (!stopped) {
                node.children.add(value(node, name, parent == null && name.equalsIgnoreCase(TURNS)));
            }
            if (stopped) {
                return node;
            }
        }
        reader.endObject();
        return node;
    }

    private Node array(@Nullable Node parent, String key, boolean skipItems) throws IOException {
        Node node = new Node(parent, key, Node.Type.ARRAY, "", new ArrayList<>());
        reader.beginArray();
        while (reader.hasNext()) {
            if (skipItems) {
                reader.skipValue();
            } else {
                node.children.add(value(node, "", false));
            }
        }
        reader.endArray();
        // Gson reads a comma after the last item as one more item, which is null.
        int last = node.children.size() - 1;
        if (last > 0 && node.children.get(last).isNull()) {
            node.children.remove(last);
        }
        return node;
    }

    private BadFileException refusal(IOException failure) {
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof MalformedJsonException && TypedJson.hasCurlyQuote(text)) {
            return new BadFileException(
                    file,
                    "it is not valid JSON" + position(message) + ": check the punctuation there; "
                            + TypedJson.STRAIGHTEN);
        }
        if (failure instanceof EOFException || (failure instanceof MalformedJsonException && atEnd(message))) {
            return new BadFileException(file, "the file ends early" + position(message));
        }
        if (!(failure instanceof MalformedJsonException)) {
            return new BadFileException(file, failure);
        }
        String hint = message.startsWith("Expected name")
                ? "a field's name should be here; is there a comma too many?"
                : message.startsWith("Unterminated")
                        ? "a comma, quote or closing bracket is missing"
                        : message.startsWith("Nesting") ? "it is nested too deeply" : "check the punctuation there";
        return new BadFileException(file, "it is not valid JSON" + position(message) + ": " + hint);
    }

    private static boolean atEnd(String message) {
        return message.startsWith("Unterminated string")
                || message.startsWith("Unterminated escape")
                || message.startsWith("Unterminated comment");
    }

    /** Gson tells the line and column only in its messages. */
    private static String position(String message) {
        Matcher place = Pattern.compile(" at line \\d+ column \\d+").matcher(message);
        return place.find() ? place.group() : "";
    }
}
