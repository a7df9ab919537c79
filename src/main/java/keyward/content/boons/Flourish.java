package keyward.content.boons;

/** Adds one more monster to almost any word. */
final class Flourish extends Boon {
    Flourish() {
        super("flourish", Build.WEAVE, "A word's last letter is wild: any monster can lend it.");
    }

    @Override
    public boolean rare() {
        return true;
    }

    @Override
    public boolean wildLast() {
        return true;
    }
}
