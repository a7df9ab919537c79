package keyward.content.boons;

import java.util.List;
import keyward.content.Reward;
import keyward.grid.Move;
import keyward.rules.Action;
import keyward.rules.Event;
import keyward.rules.PlayerActions;
import keyward.spell.Modifier;
import keyward.spell.Spell;

/**
 * Something that the player earns and keeps. Each is a small subclass with one instance, which overrides only what it
 * does. None changes what a plain move does, and that is what keeps every proof true.
 */
public abstract class Boon implements Modifier {
    /** What sort of thing a boon is. */
    public enum Group {
        /** Acts once, and fills no slot. */
        HEALTH,
        /** Has uses, which come back on each new floor. */
        ACTION,
        /** Works by itself, and can be taken only once. */
        GIFT
    }

    private final String id;
    private final Group group;
    private final Build build;
    private final int uses;
    private final String effect;

    /** A boon for health. */
    Boon(String id, String effect) {
        this(id, Group.HEALTH, Build.ANY, 0, effect);
    }

    /** A gift. */
    Boon(String id, Build build, String effect) {
        this(id, Group.GIFT, build, 0, effect);
    }

    /** An action. */
    Boon(String id, Build build, int uses, String effect) {
        this(id, Group.ACTION, build, uses, effect);
    }

    private Boon(String id, Group group, Build build, int uses, String effect) {
        this.id = id;
        this.build = build;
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

    /** The way of playing that it serves best. */
    public final Build build() {
        return build;
    }

    public final boolean fillsSlot() {
        return group != Group.HEALTH;
    }

    /** It is no longer offered to a player who has taken it this many times. */
    public int mostTaken() {
        return group == Group.HEALTH ? Integer.MAX_VALUE : 1;
    }

    /** Whether only vaults offer it. */
    public boolean rare() {
        return false;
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

    /** Whether a spell's word has the shape that this boon asks for. */
    final boolean suits(Spell spell) {
        return suits(spell.word(), spell.caster());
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

    /** What it gives on reaching a floor for the first time. */
    public List<Reward> onArrival() {
        return List.of();
    }

    /** What one use of an action gives. */
    public List<Reward> onUse() {
        return List.of();
    }

    /** What it gives after an ordinary word has struck. */
    public List<Reward> onWord(Spell spell) {
        return List.of();
    }

    /** What it gives when a monster that was dealt dies in view. Summoned ones never run out, so they give nothing. */
    public List<Reward> onSlain(Event.Slain slain) {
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
