package keyward.random;

/** A lazy Fisher-Yates shuffle: each draw settles one more card, so a few draws from a long list cost little. */
public final class Deck {
    private final int[] cards;
    private final Rng rng;
    private int drawn;

    /** Takes over {@code cards} and reorders it in place. */
    public Deck(int[] cards, Rng rng) {
        this.cards = cards;
        this.rng = rng;
    }

    public int remaining() {
        return cards.length - drawn;
    }

    public int draw() {
        int pick = drawn + rng.below(remaining());
        int card = cards[pick];
        cards[pick] = cards[drawn];
        cards[drawn++] = card;
        return card;
    }
}
