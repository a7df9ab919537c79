package keyward.ui;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.run.Hero;
import keyward.ui.terminal.Input;
import org.jspecify.annotations.Nullable;

/**
 * Which key does what. A key works a {@link Control}, or is a shortcut to one action boon. The player's own bindings
 * always win over the defaults. Ctrl-C always saves and quits, so it cannot be bound.
 */
public final class Keymap {
    /** The file that gives action boons their default shortcuts. A boon that it leaves out is used from its slot. */
    private static final String SHIPPED = "/config/keys.json";

    /** For a control whose default keys the player has all put to other uses. */
    private static final List<String> SPARE_KEYS = List.of("f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f12");

    /** By the name in the config file of a control or a boon. */
    private final Map<String, List<String>> keys = new HashMap<>();

    /** The name that each key is bound to. */
    private final Map<String, String> owners = new HashMap<>();

    private Keymap() {}

    /**
     * The keys that a config file lists, and for everything else those default keys that the file has not taken.
     *
     * @throws IllegalArgumentException naming the entry that is wrong
     */
    public static Keymap of(Map<String, List<String>> entries) {
        Keymap keymap = new Keymap();
        entries.forEach(keymap::bind);
        for (Control control : Control.values()) {
            keymap.offer(control.id(), control.defaults);
        }
        shipped().forEach((name, defaults) -> {
            if (isAction(name)) {
                keymap.offer(name, defaults);
            }
        });
        for (Control control : Control.values()) {
            if (keymap.keys(control).isEmpty()) {
                keymap.giveSpareKey(control.id());
            }
        }
        return keymap;
    }

    private void bind(String typedName, List<String> typedKeys) {
        String name = typedName.strip().toLowerCase(Locale.ROOT).replace('_', '-');
        if (Control.named(name) == null && !isAction(name)) {
            throw new IllegalArgumentException("\"" + typedName + "\" is not something that a key can do");
        }
        if (typedKeys.isEmpty()) {
            throw new IllegalArgumentException("\"" + name + "\" needs at least one key");
        }
        List<String> names = new ArrayList<>();
        if (keys.put(name, names) != null) {
            throw new IllegalArgumentException("\"" + name + "\" is listed twice");
        }
        for (String typed : typedKeys) {
            String key = keyName(name, typed);
            String rival = owners.put(key, name);
            if (rival != null && !rival.equals(name)) {
                throw new IllegalArgumentException(
                        "the key \"" + key + "\" is bound to both \"" + rival + "\" and \"" + name + "\"");
            }
            names.add(key);
        }
    }

    /** Gives a name that has no entry those of its default keys that are free. */
    private void offer(String name, List<String> defaults) {
        if (!keys.containsKey(name)) {
            List<String> free = new ArrayList<>();
            for (String key : defaults) {
                if (owners.putIfAbsent(key, name) == null) {
                    free.add(key);
                }
            }
            keys.put(name, free);
        }
    }

    private void giveSpareKey(String name) {
        for (String key : SPARE_KEYS) {
            if (owners.putIfAbsent(key, name) == null) {
                keys.put(name, List.of(key));
                return;
            }
        }
        throw new IllegalArgumentException("no key is left for \"" + name + "\", so it needs an entry");
    }

    private static boolean isAction(String name) {
        Boon boon = Boons.named(name);
        return boon != null && boon.uses() > 0;
    }

    /** In a checkout the shipped file is also the player's, so it is read as leniently as theirs. */
    private static Map<String, List<String>> shipped() {
        Map<String, List<String>> entries = new LinkedHashMap<>();
        InputStream file = Objects.requireNonNull(Keymap.class.getResourceAsStream(SHIPPED), SHIPPED);
        try (JsonReader in = new JsonReader(new InputStreamReader(file, StandardCharsets.UTF_8))) {
            in.setStrictness(Strictness.LENIENT);
            in.beginObject();
            while (in.hasNext()) {
                entries.put(in.nextName(), keyList(in));
            }
        } catch (IOException | IllegalStateException e) {
            // It was emptied or broken before the jar was built. The boons that it no longer names still have slots.
        }
        return entries;
    }

    private static List<String> keyList(JsonReader in) throws IOException {
        if (in.peek() != JsonToken.BEGIN_ARRAY) {
            return List.of(in.nextString());
        }
        List<String> list = new ArrayList<>();
        in.beginArray();
        while (in.hasNext()) {
            list.add(in.nextString());
        }
        in.endArray();
        return list;
    }

    /** A single character keeps its case; a name such as {@code Ctrl+X} may be in any. */
    private static String keyName(String owner, String typed) {
        String name = typed.equals(" ") ? "space" : typed.strip();
        if (name.codePointCount(0, name.length()) > 1) {
            name = name.toLowerCase(Locale.ROOT)
                    .replace("ctrl+", "ctrl-")
                    .replace("alt+", "alt-")
                    .replace("shift+", "shift-");
        }
        if (!Input.Key.isValidName(name) || name.equals("ctrl-c")) {
            throw new IllegalArgumentException(
                    "\"" + owner + "\" lists \"" + typed + "\", which is not a key that can be bound");
        }
        return name;
    }

    public @Nullable Control control(String key) {
        return Control.named(owners.getOrDefault(key, ""));
    }

    /** The action boon that a key is a shortcut to. */
    public @Nullable Boon boon(String key) {
        return control(key) == null ? Boons.named(owners.getOrDefault(key, "")) : null;
    }

    public List<String> keys(Control control) {
        return keys.getOrDefault(control.id(), List.of());
    }

    /** An action boon's shortcuts. It need not have any. */
    public List<String> keys(Boon action) {
        return keys.getOrDefault(action.id(), List.of());
    }

    /** The key to name in a hint. */
    public String first(Control control) {
        return keys(control).get(0);
    }

    /** What to press for an action boon that is held, or would be taken next: its shortcut, or else as in {@code z2}. */
    public String first(Boon action, Hero hero) {
        if (!keys(action).isEmpty()) {
            return keys(action).get(0);
        }
        List<Boon> slots = hero.actions();
        String key = first(Control.BOON);
        return key
                + (key.length() > 1 ? "," : "")
                + (1 + (slots.contains(action) ? slots.indexOf(action) : slots.size()));
    }
}
