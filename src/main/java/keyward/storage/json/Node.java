package keyward.storage.json;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value that knows where it stood, so that a refusal can name the place. Field names and words may be in any
 * letter case, a number may be quoted, and a field that is null counts as left out.
 */
public final class Node {
    /** A refusal lists no more of the names that a field may have. */
    private static final int MOST_NAMED = 40;

    public enum Type {
        OBJECT,
        ARRAY,
        STRING,
        NUMBER,
        BOOLEAN,
        NULL
    }

    private static final int LONGEST_NUMBER = 40;

    private final @Nullable Node parent;

    /** Its name in an object, or empty in an array. For the outermost value, the name of the file. */
    public final String key;

    public final Type type;
    public final String literal;
    public final List<Node> children;

    public Node(@Nullable Node parent, String key, Type type, String literal, List<Node> children) {
        this.parent = parent;
        this.key = key;
        this.type = type;
        this.literal = literal;
        this.children = children;
    }

    /** A refusal such as {@code room.json: key.x is not a whole number}. */
    public BadFileException is(String problem) {
        return new BadFileException(file(), (parent == null ? "it" : place()) + " " + problem);
    }

    /** A refusal such as {@code room.json: floors[2]: the key is in a wall}. */
    public BadFileException bad(String problem) {
        return new BadFileException(file(), parent == null ? problem : place() + ": " + problem);
    }

    private String file() {
        return parent == null ? key : parent.file();
    }

    private String place() {
        if (parent == null) {
            return "";
        }
        if (parent.type == Type.ARRAY) {
            return parent.place() + "[" + parent.children.indexOf(this) + "]";
        }
        return (parent.parent == null ? "" : parent.place() + ".") + Printable.cut(key, LONGEST_NUMBER);
    }

    /** An object with no fields, which stands in for one that was left out here. */
    public Node empty() {
        return new Node(parent, key, Type.OBJECT, "", List.of());
    }

    /** Other JSON in this value's place, so that a refusal of it still names the place in the file. */
    public Node replacedBy(String json) throws BadFileException {
        return JsonIn.parse(json, parent == null ? key : file() + ": " + place());
    }

    public boolean isNull() {
        return type == Type.NULL;
    }

    /** Checks that this is an object with no fields but these, and none twice. */
    public Node only(String... names) throws BadFileException {
        long seen = 0;
        for (Node field : fields()) {
            int index = 0;
            while (index < names.length && !names[index].equalsIgnoreCase(field.key)) {
                index++;
            }
            if (index == names.length) {
                throw bad("unknown field " + Printable.quoted(field.key) + "; the fields are "
                        + String.join(", ", names));
            }
            if ((seen & (1L << index)) != 0) {
                throw field.is("is given twice");
            }
            seen |= 1L << index;
        }
        return this;
    }

    /** The fields of an object whose names are data. */
    public List<Node> entries() throws BadFileException {
        Set<String> seen = new HashSet<>();
        for (Node field : fields()) {
            if (!seen.add(field.key.toLowerCase(Locale.ROOT))) {
                throw field.is("is given twice");
            }
        }
        return children;
    }

    public List<Node> fields() throws BadFileException {
        if (type != Type.OBJECT) {
            throw is("must be an object in { }");
        }
        return children;
    }

    /** A field even if it is null, which in a patch is how a thing is removed. */
    @Nullable
    public Node mention(String name) throws BadFileException {
        for (Node field : fields()) {
            if (name.equalsIgnoreCase(field.key)) {
                return field;
            }
        }
        return null;
    }

    @Nullable
    public Node find(String name) throws BadFileException {
        Node field = mention(name);
        return field == null || field.isNull() ? null : field;
    }

    public Node get(String name) throws BadFileException {
        Node field = find(name);
        if (field == null) {
            throw bad("\"" + name + "\" is missing");
        }
        return field;
    }

    public List<Node> items(int most) throws BadFileException {
        if (type != Type.ARRAY) {
            throw is("must be a list in [ ]");
        }
        if (children.size() > most) {
            throw is("has " + children.size() + " entries, and the limit is " + most);
        }
        return children;
    }

    /** The items of a list that may be left out. */
    public List<Node> items(String name, int most) throws BadFileException {
        Node field = find(name);
        return field == null ? List.of() : field.items(most);
    }

    public String text() throws BadFileException {
        if (type != Type.STRING && type != Type.NUMBER) {
            throw is("must be text in quotes");
        }
        return literal;
    }

    public String text(String name, String otherwise) throws BadFileException {
        Node field = find(name);
        return field == null ? otherwise : field.text();
    }

    /** The text in lower case, without outer spaces. */
    public String word() throws BadFileException {
        return text().strip().toLowerCase(Locale.ROOT);
    }

    /** A word of so many of the letters a to z, or of the given others. */
    public String letters(int fewest, int most, String others) throws BadFileException {
        String word = word();
        boolean good = word.length() >= fewest && word.length() <= most;
        for (int i = 0; good && i < word.length(); i++) {
            good = (word.charAt(i) >= 'a' && word.charAt(i) <= 'z') || others.indexOf(word.charAt(i)) >= 0;
        }
        if (!good) {
            throw is("must be " + fewest + " to " + most + " of the letters a-z" + (others.isEmpty() ? "" : " and ")
                    + others);
        }
        return word;
    }

    /** The whole number, held within the range of an {@code int}. */
    public int whole() throws BadFileException {
        try {
            return Integer.parseInt(literal);
        } catch (NumberFormatException notPlain) {
            try {
                if (literal.length() <= LONGEST_NUMBER) {
                    BigDecimal number = new BigDecimal(literal.strip()).stripTrailingZeros();
                    if (number.scale() <= 0) {
                        return (int) number.doubleValue();
                    }
                }
            } catch (NumberFormatException | ArithmeticException e) {
                // Falls through to the refusal below.
            }
            throw is("is not a whole number" + (literal.isEmpty() ? "" : ": " + Printable.quoted(literal)));
        }
    }

    public int whole(int min, int max) throws BadFileException {
        int number = whole();
        if (number < min || number > max) {
            throw is("must be from " + min + " to " + max + ", not " + literal);
        }
        return number;
    }

    /** A field from 0 to {@code max} that may be left out. */
    public int count(String name, int max, int otherwise) throws BadFileException {
        Node field = find(name);
        return field == null ? otherwise : field.whole(0, max);
    }

    public boolean flag() throws BadFileException {
        if (!literal.equalsIgnoreCase("true") && !literal.equalsIgnoreCase("false")) {
            throw is("must be true or false");
        }
        return literal.equalsIgnoreCase("true");
    }

    public boolean flag(String name, boolean otherwise) throws BadFileException {
        Node field = find(name);
        return field == null ? otherwise : field.flag();
    }

    /** The constant that this names. */
    public <E extends Enum<E>> E oneOf(E[] choices) throws BadFileException {
        return oneOf(List.of(choices), JsonOut::word);
    }

    /** The row of a table that this names. */
    public <T> T oneOf(List<T> choices, Function<T, String> name) throws BadFileException {
        String word = text().strip();
        for (T choice : choices) {
            if (name.apply(choice).equalsIgnoreCase(word)) {
                return choice;
            }
        }
        String names = choices.stream().limit(MOST_NAMED).map(name).collect(Collectors.joining(", "))
                + (choices.size() > MOST_NAMED ? " and " + (choices.size() - MOST_NAMED) + " more" : "");
        throw is("is " + Printable.quoted(word) + ", but must be one of " + names);
    }

    /** A text field that may be left out, through a parser that refuses as {@link #checked} expects. */
    public <T> @Nullable T parsed(String name, Function<String, T> parser) throws BadFileException {
        Node field = find(name);
        if (field == null) {
            return null;
        }
        String text = field.text();
        return field.checked(() -> parser.apply(text));
    }

    /** Turns an {@link IllegalArgumentException} with a message for the player into a refusal of this place. */
    public <T> T checked(Supplier<T> maker) throws BadFileException {
        try {
            return maker.get();
        } catch (IllegalArgumentException e) {
            throw bad(String.valueOf(e.getMessage()));
        }
    }
}
