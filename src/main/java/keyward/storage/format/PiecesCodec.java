package keyward.storage.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import keyward.random.Rng;
import keyward.rules.Piece;
import keyward.rules.Pieces;
import keyward.storage.BadFileException;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/**
 * Monsters or runes as an object keyed by tile, so that a patch names only those that changed. A piece is replaced
 * whole. Its first few components after the tile are a list, and the rest an object at that list's end, as in {@code
 * ["toad", 2, "aiming", {"aim": "4,2"}]}. A piece with only one component is that value alone.
 */
final class PiecesCodec implements Codec {
    private static final int MOST_LISTED = 3;

    private final RecordCodec piece;
    private final List<RecordCodec.Part> listed;
    private final String[] rest;

    PiecesCodec(RecordCodec piece) {
        this.piece = piece;
        listed = piece.parts.subList(1, Math.min(piece.parts.size(), 1 + MOST_LISTED));
        rest = piece.names.subList(1 + listed.size(), piece.names.size()).toArray(String[]::new);
    }

    private static Codec codec(RecordCodec.Part part) {
        return Objects.requireNonNull(part.codec());
    }

    @Override
    public Object blank(Place place) {
        return Pieces.of(List.of());
    }

    @Override
    public void write(JsonOut out, @Nullable String name, Place place, @Nullable Object was, Object now) {
        Pieces<?> before = (Pieces<?>) (was == null ? blank(place) : was);
        Pieces<?> after = (Pieces<?>) now;
        out.object(name);
        for (Piece old : before) {
            if (after.at(old.tile()) == null) {
                out.raw(Tiles.text(place.grid(), old.tile()), "null");
            }
        }
        for (Piece each : after) {
            if (!each.equals(before.at(each.tile()))) {
                writePiece(out, place, each);
            }
        }
        out.end();
    }

    private void writePiece(JsonOut out, Place place, Piece each) {
        String tile = Tiles.text(place.grid(), each.tile());
        if (listed.size() == 1) {
            codec(listed.get(0)).write(out, tile, place, null, listed.get(0).of(each));
            return;
        }
        out.list(tile);
        listed.forEach(part -> codec(part).write(out, null, place, null, part.of(each)));
        for (RecordCodec.Part part : piece.parts.subList(1 + listed.size(), piece.parts.size())) {
            if (!part.of(each).equals(codec(part).blank(place))) {
                piece.writeFields(out.object(null), place, null, each, 1 + listed.size());
                out.end();
                break;
            }
        }
        out.end();
    }

    @Override
    public Object read(Node node, Place place, @Nullable Object was) throws BadFileException {
        List<Piece> pieces = new ArrayList<>();
        Set<Integer> named = new HashSet<>();
        for (Node entry : node.fields()) {
            int tile = Tiles.open(place.grid(), entry, entry.key);
            if (!named.add(tile)) {
                throw entry.is("is given twice");
            }
            if (!entry.isNull()) {
                pieces.add(readPiece(entry, place, tile));
            }
        }
        for (Piece old : (Pieces<?>) (was == null ? blank(place) : was)) {
            if (!named.contains(old.tile())) {
                pieces.add(old);
            }
        }
        return Pieces.of(pieces);
    }

    private Piece readPiece(Node node, Place place, int tile) throws BadFileException {
        List<Node> items = listed.size() == 1 ? List.of(node) : node.items(listed.size() + 1);
        if (items.size() < listed.size()) {
            throw node.is("must list " + String.join(", ", piece.names.subList(1, 1 + listed.size())));
        }
        List<Object> values = new ArrayList<>(List.of(tile));
        for (int i = 0; i < listed.size(); i++) {
            values.add(codec(listed.get(i)).read(items.get(i), place, null));
        }
        Node more = items.size() > listed.size() ? items.get(listed.size()).only(rest) : node.empty();
        return (Piece) piece.readFields(more, place, null, values);
    }

    @Override
    public long hash(long sum, Object value) {
        long hash = sum;
        for (Piece each : (Pieces<?>) value) {
            hash = piece.hash(hash, each);
        }
        return Rng.fold(hash, ((Pieces<?>) value).size());
    }
}
