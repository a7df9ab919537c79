package keyward.content.boons;

/** Makes most words a letter longer. */
final class Serpent extends Boon {
    Serpent() {
        super("serpent", Build.RHYME, "S is free: your rack need not hold it.");
    }

    @Override
    public boolean rare() {
        return true;
    }

    @Override
    public String freeLetters() {
        return "s";
    }
}
