package keyward.spell;

import java.util.List;
import keyward.rules.Action;
import keyward.rules.Cause;

/**
 * What a word does. Play, previews and suggestions all get it from {@link #of}, so they cannot disagree.
 *
 * @param cost the letters that it takes from the rack
 * @param healing the health that it gives back if it slays
 */
public record Spell(String word, String cost, int damage, int healing) {
    public static final int MIN_LENGTH = 3;

    public static Spell of(String word, List<? extends Modifier> modifiers) {
        Spell spell = new Spell(word, word, word.length() - MIN_LENGTH + 1, 0);
        for (Modifier modifier : modifiers) {
            spell = modifier.modify(spell);
        }
        return spell;
    }

    /** Strikes each monster in view whose letter it holds. */
    public Action action() {
        return player -> player.eachInView(
                monster -> word.indexOf(monster.monster().letter()) >= 0 && !monster.immune(),
                monster -> monster.hurt(new Cause.ByWord(word), damage));
    }

    public Spell withCost(String newCost) {
        return new Spell(word, newCost, damage, healing);
    }

    public Spell withDamage(int newDamage) {
        return new Spell(word, cost, newDamage, healing);
    }

    public Spell withHealing(int newHealing) {
        return new Spell(word, cost, damage, newHealing);
    }
}
