package keyward.ui;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import keyward.ui.terminal.Input;
import org.jspecify.annotations.Nullable;

/** Which key does what. Ctrl-C always saves and quits, so it cannot be bound. */
public final class Keymap {
    private final Map<Control, List<String>> keys = new EnumMap<>(Control.class);
    private final Map<String, Control> controls = new HashMap<>();

    private Keymap() {}

    /**
     * The default keys, with those of each control that a config file lists replaced.
     *
     * @throws IllegalArgumentException naming the entry that is wrong
     */
    public static Keymap of(Map<String, List<String>> entries) {
        Keymap keymap = new Keymap();
        for (Map.Entry<String, List<String>> entry : entries.entrySet()) {
            Control control = named(entry.getKey());
            List<String> names = new ArrayList<>();
            for (String typed : entry.getValue()) {
                names.add(keyName(control, typed));
            }
            if (keymap.keys.put(control, names) != null) {
                throw new IllegalArgumentException("\"" + control.id() + "\" is listed twice");
            }
            if (names.isEmpty()) {
                throw new IllegalArgumentException("\"" + control.id() + "\" needs at least one key");
            }
        }
        for (Control control : Control.values()) {
            keymap.keys.putIfAbsent(control, control.defaults);
            for (String name : keymap.keys(control)) {
                Control rival = keymap.controls.put(name, control);
                if (rival != null && rival != control) {
                    throw new IllegalArgumentException("the key \"" + name + "\" is bound to both \"" + rival.id()
                            + "\" and \"" + control.id() + "\"");
                }
            }
        }
        return keymap;
    }

    private static Control named(String name) {
        for (Control control : Control.values()) {
            if (control.id().equalsIgnoreCase(name.strip().replace('_', '-'))) {
                return control;
            }
        }
        throw new IllegalArgumentException("\"" + name + "\" is not something that a key can do");
    }

    /** A single character keeps its case; a name such as {@code Ctrl+X} may be in any. */
    private static String keyName(Control control, String typed) {
        String name = typed.equals(" ") ? "space" : typed.strip();
        if (name.codePointCount(0, name.length()) > 1) {
            name = name.toLowerCase(Locale.ROOT)
                    .replace("ctrl+", "ctrl-")
                    .replace("alt+", "alt-")
                    .replace("shift+", "shift-");
        }
        if (!Input.Key.isValidName(name) || name.equals("ctrl-c")) {
            throw new IllegalArgumentException(
                    "\"" + control.id() + "\" lists \"" + typed + "\", which is not a key that can be bound");
        }
        return name;
    }

    public @Nullable Control control(String key) {
        return controls.get(key);
    }

    public List<String> keys(Control control) {
        return keys.getOrDefault(control, List.of());
    }

    /** The key to name in a hint. */
    public String first(Control control) {
        return keys(control).get(0);
    }
}
