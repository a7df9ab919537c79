package keyward.content.boons;

import keyward.rules.Kind;
import keyward.spell.Strike;

/** Makes the order of a thread matter: the commonest kind should come first. */
final class Namesake extends Boon {
    Namesake() {
        super("namesake", Build.WEAVE, "A word deals 1 to all others in view of its first monster's kind.");
    }

    @Override
    public boolean rare() {
        return true;
    }

    @Override
    public void after(Strike strike) {
        Kind kind = strike.targets().get(0).kind();
        strike.bystanders().stream()
                .filter(monster -> monster.kind().equals(kind))
                .forEach(monster -> strike.hit(monster, 1));
    }
}
