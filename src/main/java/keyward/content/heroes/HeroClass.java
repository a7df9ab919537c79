package keyward.content.heroes;

import java.util.List;
import java.util.Objects;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;

/** Who the player starts a run as. Each is a small subclass with one instance. No floor depends on the hero. */
public abstract class HeroClass {
    private final String id;
    private final int extraHealth;
    private final int rackSize;
    private final List<Boon> boons;
    private final String style;

    HeroClass(String id, int extraHealth, int rackSize, List<String> boons, String style) {
        this.id = id;
        this.extraHealth = extraHealth;
        this.rackSize = rackSize;
        this.boons = boons.stream()
                .map(name -> Objects.requireNonNull(Boons.named(name)))
                .toList();
        this.style = style;
    }

    /** Its name in files and commands. */
    public final String id() {
        return id;
    }

    /** Its health in a dungeon whose settings give so much. */
    public final int health(int usual) {
        return Math.max(1, usual + extraHealth);
    }

    public final int rackSize() {
        return rackSize;
    }

    /** What it starts with. */
    public final List<Boon> boons() {
        return boons;
    }

    /** How it plays, in a sentence for players. */
    public final String style() {
        return style;
    }

    @Override
    public final String toString() {
        return id;
    }
}
