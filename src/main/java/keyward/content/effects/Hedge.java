package keyward.content.effects;

/** Only stands in the way. */
final class Hedge extends Obstacle {
    Hedge() {
        super("hedge", '|');
    }

    @Override
    public String rule() {
        return "Blocks the way for 3 turns.";
    }
}
