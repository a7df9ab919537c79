package keyward.ui;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/** The player's choices about the display and its help. Each has a short list of values, of which the first is the default. */
public final class Settings {
    public static final Settings DEFAULT = new Settings(Map.of());

    public enum Setting {
        THEME("theme", "dark", "light", "colourblind"),
        COLOURS("colours", "auto", "truecolor", "256", "16", "none"),
        GLYPHS("glyphs", "auto", "unicode", "ascii"),
        EFFECTS("effects", "on", "off"),
        HINTS("hints", "on", "off"),
        MOUSE("mouse", "on", "off"),
        ASSIST("assist", "off", "on");

        private final String id;

        @SuppressWarnings("ImmutableEnumChecker") // It comes from List.of.
        private final List<String> choices;

        Setting(String id, String... choices) {
            this.id = id;
            this.choices = List.of(choices);
        }

        public String id() {
            return id;
        }

        public List<String> choices() {
            return choices;
        }
    }

    private final Map<Setting, String> chosen;

    private Settings(Map<Setting, String> chosen) {
        this.chosen = chosen;
    }

    /**
     * Reads a config file's entries, in any letter case. {@code true} and {@code false} stand for on and off.
     *
     * @throws IllegalArgumentException naming the entry that is wrong
     */
    public static Settings of(Map<String, String> entries) {
        Settings settings = DEFAULT;
        for (Map.Entry<String, String> entry : entries.entrySet()) {
            Setting setting = named(entry.getKey());
            String value = entry.getValue().strip().toLowerCase(Locale.ROOT).replace("colorblind", "colourblind");
            value = value.equals("true") ? "on" : value.equals("false") ? "off" : value;
            if (!setting.choices.contains(value)) {
                throw new IllegalArgumentException(
                        "\"" + setting.id + "\" must be one of " + String.join(", ", setting.choices));
            }
            settings = settings.with(setting, value);
        }
        return settings;
    }

    private static Setting named(String name) {
        StringJoiner known = new StringJoiner(", ");
        for (Setting setting : Setting.values()) {
            if (setting.id.equals(name.toLowerCase(Locale.ROOT).replace("colors", "colours"))) {
                return setting;
            }
            known.add(setting.id);
        }
        throw new IllegalArgumentException("\"" + name + "\" is not a setting; the settings are " + known);
    }

    public String get(Setting setting) {
        return chosen.getOrDefault(setting, setting.choices.get(0));
    }

    public boolean on(Setting setting) {
        return get(setting).equals("on");
    }

    public Settings with(Setting setting, String value) {
        Map<Setting, String> changed = new EnumMap<>(Setting.class);
        changed.putAll(chosen);
        changed.put(setting, value);
        return new Settings(changed);
    }

    /** Every setting, as a config file holds them. */
    public Map<String, String> entries() {
        Map<String, String> entries = new LinkedHashMap<>();
        for (Setting setting : Setting.values()) {
            entries.put(setting.id, get(setting));
        }
        return entries;
    }
}
