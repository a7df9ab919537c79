package keyward.rules;

/**
 * Something carved into a tile, which can be walked on. The rules only keep spawns off it; the run gives it meaning.
 *
 * @param text an inscription's word, or a vault's pattern such as {@code _a_e}, in lower case
 */
public record Feature(Type type, int tile, String text) implements Piece {
    public enum Type {
        INSCRIPTION,
        VAULT
    }
}
