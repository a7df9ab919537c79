package keyward.content.boons;

/** Lets a pack be taken one word at a time. */
final class Whisper extends Boon {
    Whisper() {
        super("whisper", Build.STEALTH, "Your words wake only the monsters that they hurt.");
    }

    @Override
    public boolean quiet() {
        return true;
    }
}
