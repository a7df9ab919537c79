package keyward.storage.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import keyward.random.Rng;
import keyward.run.Dungeon;
import keyward.run.Visit;
import keyward.storage.BadFileException;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/** The floors that the player has reached, as an object keyed by depth. Each is read against its own floor. */
final class VisitsCodec implements Codec {
    private record Hashed(Visit visit, long hash) {}

    private final RecordCodec visit = new RecordCodec(Visit.class);

    /**
     * The last visit hashed at each depth. Every turn hashes the whole game, and only one floor of it has changed. The
     * entries are immutable, so a race between threads only repeats work.
     */
    private final @Nullable Hashed[] latest = new Hashed[Dungeon.MAX_FLOORS];

    @Override
    public Object blank(Place place) {
        return List.of();
    }

    @Override
    public void write(JsonOut out, @Nullable String name, Place place, @Nullable Object was, Object now) {
        List<?> before = was == null ? List.of() : (List<?>) was;
        List<?> after = (List<?>) now;
        out.object(name);
        for (int i = 0; i < Math.max(before.size(), after.size()); i++) {
            Object old = i < before.size() ? before.get(i) : null;
            if (i >= after.size()) {
                out.raw(Integer.toString(i + 1), "null");
            } else if (!after.get(i).equals(old)) {
                visit.write(out, Integer.toString(i + 1), place.on(i + 1), old, after.get(i));
            }
        }
        out.end();
    }

    @Override
    public Object read(Node node, Place place, @Nullable Object was) throws BadFileException {
        @Nullable
        Object[] byDepth = Arrays.copyOf(
                was == null ? new Object[0] : ((List<?>) was).toArray(),
                place.dungeon().floors());
        for (Node floor : node.entries()) {
            int depth = Tiles.number(floor.key, 0, floor.key.length(), byDepth.length);
            if (depth < 1) {
                throw floor.is("is not a floor of this dungeon");
            }
            byDepth[depth - 1] = floor.isNull() ? null : checked(floor, place.on(depth), byDepth[depth - 1]);
        }
        List<Object> visits = new ArrayList<>();
        for (int i = 0; i < byDepth.length; i++) {
            Object each = byDepth[i];
            if (each != null && visits.size() < i) {
                throw node.bad("floor " + (visits.size() + 1) + " is missing");
            } else if (each != null) {
                visits.add(each);
            }
        }
        return visits;
    }

    private Visit checked(Node node, Place place, @Nullable Object was) throws BadFileException {
        Visit read = (Visit) visit.read(node, place, was);
        return node.checked(() -> read.requirePlayable(place.grid()));
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // The same object is the cheapest proof that nothing changed.
    public long hash(long sum, Object value) {
        long hash = sum;
        List<?> visits = (List<?>) value;
        for (int i = 0; i < visits.size(); i++) {
            Hashed known = latest[i];
            if (known == null || known.visit != visits.get(i)) {
                known = new Hashed((Visit) visits.get(i), visit.hash(0, visits.get(i)));
                latest[i] = known;
            }
            hash = Rng.fold(hash, known.hash);
        }
        return hash;
    }
}
