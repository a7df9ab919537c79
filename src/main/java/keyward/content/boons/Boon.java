package keyward.content.boons;

import java.util.List;
import keyward.content.Reward;
import keyward.grid.Move;
import keyward.rules.Action;
import keyward.rules.PlayerActions;
import keyward.spell.Modifier;
import keyward.spell.Spell;

/**
 * Something that the player earns and keeps. Each is a small subclass with one instance, which overrides only what it
 * does. None changes what a plain move does, and that is what keeps every proof true.
 */
public abstract class Boon implements Modifier {
    /** An offer takes a boon from each group. */
    public enum Group {
        HEALTH,
        /** Has uses, which come back on each new floor. */
        ACTION,
        /** Works by itself, and can be taken only once. */
        GIFT
    }

    private final String id;
    private final Group group;
    private final int uses;
    private final String effect;

    Boon(String id, Group group, int uses, String effect) {
        this.id = id;
        this.group = group;
        this.uses = uses;
        this.effect = effect;
    }

    /** Its name in files and commands. */
    public final String id() {
        return id;
    }

    public final Group group() {
        return group;
    }

    /** Uses on each floor for each time it was taken; 0 if it is not an action. */
    public final int uses() {
        return uses;
    }

    /** What it does, in a sentence for players. */
    public final String effect() {
        return effect;
    }

    /** Whether using it takes a direction. */
    public boolean aimed() {
        return false;
    }

    /** What the rules are asked to do when it is used. The direction is {@code WAIT} unless it is aimed. */
    public final Action action(Move direction) {
        return player -> (!aimed() || direction != Move.WAIT) && use(player, direction);
    }

    /** Carries out one use, and says whether it was possible. */
    boolean use(PlayerActions player, Move direction) {
        return false;
    }

    /** What to tell a player whose use of it was not possible. */
    public String whyNot() {
        return "There is nothing there to use it on.";
    }

    @Override
    public Spell modify(Spell spell) {
        return spell;
    }

    /** How many more letters the rack holds. */
    public int rackSpace() {
        return 0;
    }

    public List<Reward> onTaken() {
        return List.of();
    }

    /** What it gives on each floor that the player is on while holding it. */
    public List<Reward> onFloor() {
        return List.of();
    }

    /** Whether it is not worth offering to a player who has lost this much health. */
    public boolean wasted(int wounds) {
        return false;
    }

    @Override
    public final String toString() {
        return id;
    }
}
