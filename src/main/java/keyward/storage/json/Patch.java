package keyward.storage.json;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One object of a JSON merge patch (RFC 7396). It is written only once something in it has changed. */
public final class Patch {
    private final JsonOut out;
    private final @Nullable Patch parent;
    private final @Nullable String name;
    private boolean opened;

    /** A patch whose fields go into the object that is open. */
    public Patch(JsonOut out) {
        this(out, null, null);
    }

    private Patch(JsonOut out, @Nullable Patch parent, @Nullable String name) {
        this.out = out;
        this.parent = parent;
        this.name = name;
    }

    public Patch inside(@Nullable String field) {
        return new Patch(out, this, field);
    }

    /** Where to write a field that has changed. */
    public JsonOut out() {
        if (!opened && parent != null) {
            parent.out().object(name);
            opened = true;
        }
        return out;
    }

    public void end() {
        if (opened) {
            out.end();
        }
    }

    public void put(String field, int was, int now) {
        if (was != now) {
            out().put(field, now);
        }
    }

    public void put(String field, boolean was, boolean now) {
        if (was != now) {
            out().put(field, now);
        }
    }

    public void put(String field, String was, String now) {
        if (!was.equals(now)) {
            out().put(field, now);
        }
    }

    public void put(String field, List<? extends Enum<?>> was, List<? extends Enum<?>> now) {
        if (was != now && !was.equals(now)) {
            out().words(field, now);
        }
    }

    public void remove(String field) {
        out().raw(field, "null");
    }
}
