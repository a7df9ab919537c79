package keyward.rules;

import keyward.grid.Tile;

/** A letter lying on the floor. */
public record Rune(@Tile int tile, char letter) implements Piece {}
