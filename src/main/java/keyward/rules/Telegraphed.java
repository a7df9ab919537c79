package keyward.rules;

/** The rule of a kind that never attacks without aiming first. */
interface Telegraphed extends Behaviour {
    @Override
    default boolean strike(Actor self) {
        return false;
    }
}
