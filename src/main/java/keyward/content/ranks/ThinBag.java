package keyward.content.ranks;

/** What is left in the rack at the door now matters on the next floor. */
final class ThinBag extends Rank {
    ThinBag() {
        super("A new floor gives you no letters.");
    }

    @Override
    public int lettersOnArrival(int letters) {
        return 0;
    }
}
