package keyward.rules;

/** A kind of thing that lasts on the player for some turns. Each is a small subclass with one instance. */
public abstract class Effect {
    private final String id;

    protected Effect(String id) {
        this.id = id;
    }

    /** Its name in files and on screen. */
    public final String id() {
        return id;
    }

    /** Whether the player takes no harm while it lasts. */
    protected boolean shields() {
        return false;
    }

    /** Called after a monster has attacked the player. */
    protected void answer(Actor attacker) {}

    @Override
    public final String toString() {
        return id;
    }

    /** An effect that is on the player, and for how many more turns. */
    public record Active(Effect effect, int turns) {}
}
