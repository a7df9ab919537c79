package keyward.storage.format;

import java.util.BitSet;
import keyward.grid.Grid;
import keyward.grid.SeenTiles;
import keyward.random.Rng;
import keyward.storage.BadFileException;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/** The tiles that the player has seen, as an object keyed by row, so that a patch names only the rows that grew. */
final class SeenTilesCodec implements Codec {
    @Override
    public Object blank(Place place) {
        return SeenTiles.blank(place.grid());
    }

    @Override
    public void write(JsonOut out, @Nullable String name, Place place, @Nullable Object was, Object now) {
        Grid grid = place.grid();
        BitSet tiles = ((SeenTiles) now).tiles();
        BitSet changed = was == null ? new BitSet() : ((SeenTiles) was).tiles();
        changed.xor(tiles);
        out.object(name);
        for (int tile = changed.nextSetBit(0); tile >= 0; tile = changed.nextSetBit(grid.tile(0, grid.y(tile) + 1))) {
            out.put(Integer.toString(grid.y(tile)), Tiles.spans(grid, tiles, grid.y(tile)));
        }
        out.end();
    }

    @Override
    public Object read(Node node, Place place, @Nullable Object was) throws BadFileException {
        BitSet tiles = was == null ? new BitSet() : ((SeenTiles) was).tiles();
        for (Node row : node.entries()) {
            Tiles.setRow(place.grid(), tiles, row);
        }
        return SeenTiles.of(place.grid(), tiles);
    }

    @Override
    public long hash(long sum, Object value) {
        return Rng.fold(sum, ((SeenTiles) value).hash());
    }
}
