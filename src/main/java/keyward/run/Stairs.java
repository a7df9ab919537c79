package keyward.run;

import java.util.List;
import java.util.Objects;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.content.ranks.Rank;
import keyward.rules.Kit;

/** Takes a game from one floor to another. */
final class Stairs {
    private Stairs() {}

    /** Goes through the door. Only the first time scores, or earns a boon. */
    static void leave(GameDraft game) {
        Visit visit = game.visit();
        if (visit.cleared()) {
            enter(game, game.depth + 1);
            return;
        }
        game.set(new Visit(visit.state(), visit.knowledge(), visit.used(), visit.damage(), true));

        int scoreBefore = game.tally.score();
        game.tally = game.tally.plus(Tally.FLOOR + (visit.damage() == 0 ? Tally.UNHURT : 0));

        if (game.depth == game.before.dungeon().floors()) {
            game.tally = game.tally.plus(
                    Tally.WIN + Tally.HEALTH_LEFT * visit.state().health());
        } else if (!game.floor().puzzle()) {
            game.offerBoons(game.floor().stream("boons", 0));
        }
        game.notices.add(new Notice.Cleared(game.tally.score() - scoreBefore));
        if (game.floor().puzzle() && game.depth < game.before.dungeon().floors()) {
            enter(game, game.depth + 1);
        }
    }

    /** Puts a puzzle floor back as it was on arrival. */
    static void restart(GameDraft game) {
        game.turn -= game.state().turn();
        game.offer = List.of();
        game.set(Visit.arriving(game.floor(), game.floor().kit().health()));
        equip(game);
        game.notices.clear();
    }

    /** Time stands still on the floor that is left, and the player arrives where they last stood on the other. */
    static void enter(GameDraft game, int depth) {
        int health = game.state().health();
        game.depth = depth;
        if (depth > game.visits.size()) {
            game.visits.add(Visit.arriving(game.floor(), health));
            equip(game);
        } else {
            game.set(game.visit().with(game.state().resumed().withHealth(health)));
            game.grantEach(Boon::onFloor);
        }

        game.notices.add(new Notice.Entered(depth));
    }

    /** On a first arrival: gives the floor's kit, restores the boons' uses, and fills the rack unless the kit sets it. */
    static void equip(GameDraft game) {
        Kit kit = game.floor().kit();
        if (kit.puzzle() || game.before.floor().puzzle()) {
            // Nothing is carried into a puzzle or out of one, so it plays the same wherever it comes in a file.
            int health = game.before.dungeon().difficulty().health();
            game.hero = Hero.emptyHanded(health);
            game.tally = Tally.ZERO;
            game.set(game.visit().with(game.state().withHealth(health)));
        }
        for (String name : kit.boons()) {
            game.take(Objects.requireNonNull(Boons.named(name)));
        }
        if (kit.health() > 0) {
            game.hero = game.hero.withMaxHealth(kit.health());
            game.set(game.visit().with(game.state().withHealth(kit.health())));
        }
        game.hero = game.hero.rested();
        game.grantEach(Boon::onArrival);
        if (kit.rack() == null) {
            int letters = game.hero.rackSize() - game.hero.rack().length();
            for (Rank rank :
                    game.depth == 1 ? List.<Rank>of() : game.before.dungeon().ranks()) {
                letters = rank.lettersOnArrival(letters);
            }
            game.draw(letters);
        } else {
            game.hero = game.hero.withRack(kit.rack());
        }
        game.grantEach(Boon::onFloor);
    }
}
