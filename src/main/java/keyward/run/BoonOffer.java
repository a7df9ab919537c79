package keyward.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.content.boons.Build;
import keyward.random.Rng;

/** Draws the boons that a door or a vault offers. */
final class BoonOffer {
    private static final int SIZE = 3;

    /** If health were in every offer, it would be the choice every time. */
    private static final int HEALTH_PERCENT = 50;

    private final List<Boon> open;
    private final List<Boon> offer = new ArrayList<>();
    private final Set<Build> begun;
    private final Rng rng;

    private BoonOffer(Hero hero, int health, Rng rng) {
        this.rng = rng;
        // A first boon counts for nothing here, or every run of a hero would lean the same way.
        begun = hero.slots().stream()
                .filter(boon -> !hero.role().boons().contains(boon))
                .map(Boon::build)
                .collect(Collectors.toSet());
        open = Boons.ALL.stream()
                .filter(boon -> Collections.frequency(hero.boons(), boon) < boon.mostTaken()
                        && !boon.wasted(hero.maxHealth() - health))
                .toList();
    }

    /** Three common boons: health or an action, one of a build that the player has begun, and any gift. */
    static List<Boon> draw(Hero hero, int health, Rng rng) {
        BoonOffer draw = new BoonOffer(hero, health, rng);
        Boon.Group first = rng.chance(HEALTH_PERCENT) ? Boon.Group.HEALTH : Boon.Group.ACTION;
        draw.add(boon -> !boon.rare() && boon.group() == first);
        draw.add(boon -> !boon.rare() && draw.begun.contains(boon.build()));
        return draw.filledWith(boon -> !boon.rare() && boon.group() == Boon.Group.GIFT);
    }

    /** Three rare boons, the first of a build that the player has begun. */
    static List<Boon> drawRare(Hero hero, int health, Rng rng) {
        BoonOffer draw = new BoonOffer(hero, health, rng);
        draw.add(boon -> boon.rare() && draw.begun.contains(boon.build()));
        return draw.filledWith(Boon::rare);
    }

    /** Only a dungeon file can give a player so many boons that too few are left. Actions, held or not, then fill the offer. */
    private List<Boon> filledWith(Predicate<Boon> wanted) {
        while (offer.size() < SIZE) {
            if (!add(wanted)) {
                addFrom(Boons.ALL, boon -> boon.group() == Boon.Group.ACTION);
            }
        }
        return offer;
    }

    private boolean add(Predicate<Boon> wanted) {
        return addFrom(open, wanted);
    }

    private boolean addFrom(List<Boon> boons, Predicate<Boon> wanted) {
        List<Boon> fit = boons.stream()
                .filter(boon -> wanted.test(boon) && !offer.contains(boon))
                .toList();
        return !fit.isEmpty() && offer.add(fit.get(rng.below(fit.size())));
    }
}
