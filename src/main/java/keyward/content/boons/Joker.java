package keyward.content.boons;

/** A blank tile that is never spent, in a smaller rack. */
final class Joker extends Boon {
    Joker() {
        super("joker", Build.EPIC, "Each word may use one letter that you lack, but -2 rack space.");
    }

    @Override
    public boolean rare() {
        return true;
    }

    @Override
    public int blanks() {
        return 1;
    }

    @Override
    public int rackSpace() {
        return -2;
    }
}
