package keyward.rules;

/** A letter lying on the floor. */
public record Rune(int tile, char letter) {}
