package keyward.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import keyward.random.Rng;
import keyward.rules.Action;
import keyward.rules.Deeds;
import keyward.rules.Move;
import org.jspecify.annotations.Nullable;

/** The boon table. None changes what a plain move does, which is what keeps every proof true. */
public enum Boon {
    HEART(Group.HEALTH, 0, "+1 maximum health, and heal 1."),
    FEAST(Group.HEALTH, 0, "Heal " + Boon.FEAST_HEALING + "."),
    SHOVE(
            Group.ACTION,
            4,
            "Push a neighbour " + Deeds.SHOVE_DISTANCE + " tiles and stun it; a crash deals " + Deeds.BLOW + "."),
    LEAP(Group.ACTION, 3, "Jump over a monster, a chasm or any tile but wall."),
    THROW(Group.ACTION, 2, "Deal " + Deeds.THROW_DAMAGE + " to the first monster in a line."),
    HOOK(Group.ACTION, 3, "Drag a monster in a line to you, stunned, through what lies between."),
    WHIRL(Group.ACTION, 3, "Deal " + Deeds.BLOW + " to all 8 tiles around you."),
    BRACE(Group.ACTION, 2, "Take no harm this turn, and stun each attacker."),
    SATCHEL(Group.GIFT, 0, "+" + Boon.SATCHEL_LETTERS.length() + " rack space, filled with E, A and S."),
    VOICE(Group.GIFT, 0, "Ordinary words deal 1 more."),
    ECHO(Group.GIFT, 0, "The first letter of each word you cast stays in your rack."),
    POET(Group.GIFT, 0, "A word of " + Boon.POEM_LENGTH + " letters or more that slays also heals 1."),
    COMPASS(Group.GIFT, 0, "Know where the key and the door are on every floor.");

    static final int FEAST_HEALING = 3;
    static final int POEM_LENGTH = 5;
    static final String SATCHEL_LETTERS = "eas";

    /** If health were in every offer, it would be the choice every time. */
    private static final int HEALTH_PERCENT = 67;

    /** An offer takes its boons from these groups in order. A gift can be taken only once. */
    enum Group {
        HEALTH,
        ACTION,
        GIFT
    }

    final Group group;
    private final int uses;
    private final String effect;

    Boon(Group group, int uses, String effect) {
        this.group = group;
        this.uses = uses;
        this.effect = effect;
    }

    /** Its name in files and commands. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Uses on each floor for each time it was taken; 0 if it is not an action. */
    public int uses() {
        return uses;
    }

    public String effect() {
        return effect;
    }

    /** Whether using it takes a direction. */
    public boolean aimed() {
        return action(Move.NORTH) instanceof Action.Aimed;
    }

    @Nullable
    Action action(Move direction) {
        return switch (this) {
            case SHOVE -> new Action.Aimed(Action.Skill.SHOVE, direction);
            case LEAP -> new Action.Aimed(Action.Skill.LEAP, direction);
            case THROW -> new Action.Aimed(Action.Skill.THROW, direction);
            case HOOK -> new Action.Aimed(Action.Skill.HOOK, direction);
            case WHIRL -> Action.Feat.WHIRL;
            case BRACE -> Action.Feat.BRACE;
            default -> null;
        };
    }

    public static @Nullable Boon named(String id) {
        for (Boon boon : values()) {
            if (boon.id().equals(id)) {
                return boon;
            }
        }
        return null;
    }

    /** Three different boons. Another action stands in when health is not on offer, or every gift is taken. */
    static List<Boon> offer(Hero hero, int health, Rng rng) {
        List<Boon> offer = new ArrayList<>();
        Group first = rng.chance(HEALTH_PERCENT) ? Group.HEALTH : Group.ACTION;
        for (Group group : List.of(first, Group.ACTION, Group.GIFT, Group.ACTION)) {
            List<Boon> open = new ArrayList<>();
            for (Boon boon : values()) {
                boolean wasted = group == Group.GIFT ? hero.has(boon) : boon == FEAST && hero.maxHealth() - health < 2;
                if (boon.group == group && !offer.contains(boon) && !wasted) {
                    open.add(boon);
                }
            }
            if (!open.isEmpty() && offer.size() < Group.values().length) {
                offer.add(open.get(rng.below(open.size())));
            }
        }
        return offer;
    }
}
