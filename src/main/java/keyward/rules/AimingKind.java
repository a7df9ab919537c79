package keyward.rules;

/** A kind that never attacks without first marking the tiles that it will hit. */
public abstract class AimingKind extends Kind {
    protected AimingKind(String id, char letter, int health, int damage) {
        super(id, letter, health, damage);
    }

    @Override
    protected final boolean strike(Actor self) {
        return false;
    }
}
