package keyward.rules;

import org.jspecify.annotations.Nullable;

/** A letter lying on the floor. Equality is spelt out because a record's own is slow to link on first use. */
public record Rune(int tile, char letter) implements Piece {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rune rune && tile == rune.tile && letter == rune.letter;
    }

    @Override
    public int hashCode() {
        return tile * 128 + letter;
    }
}
