package keyward.rules;

/** The plain chaser: it steps toward the player, or bites if it is next to them. */
final class Rat implements Behaviour {
    @Override
    public String rule() {
        return "Steps toward you, or bites if it is next to you.";
    }
}
