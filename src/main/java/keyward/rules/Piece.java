package keyward.rules;

/** Something that lies on one tile. */
public interface Piece {
    int tile();
}
