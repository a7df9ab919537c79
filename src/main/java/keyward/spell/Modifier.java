package keyward.spell;

/** Something that changes spells. Modifiers apply in order, each to the spell that the one before it made. */
public interface Modifier {
    Spell modify(Spell spell);
}
