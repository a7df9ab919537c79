package keyward.content.boons;

/** Makes a monster at your elbow the start of any word. */
final class Overture extends Boon {
    Overture() {
        super("overture", Build.BRAWL, "A word's first letter is wild: any monster in reach can lend it.");
    }

    @Override
    public boolean wildFirst() {
        return true;
    }

    @Override
    public boolean rare() {
        return true;
    }
}
