package keyward.run;

import keyward.spell.Rack;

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
        int underPar = game.before.level().proof().par() - visit.state().turn();
        int scoreBefore = game.tally.score();
        game.tally = game.tally.plus(Tally.FLOOR + (visit.damage() == 0 ? Tally.UNHURT : 0));
        if (underPar > 0) {
            game.tally = game.tally.withParBeaten(underPar);
            game.notices.add(new Notice.ParBeaten(underPar));
        }
        if (game.depth == game.before.dungeon().floors()) {
            game.tally = game.tally.plus(
                    Tally.WIN + Tally.HEALTH_LEFT * visit.state().health());
        } else {
            game.offerBoons(game.floor().stream("boons", 0));
        }
        game.notices.add(new Notice.Cleared(game.tally.score() - scoreBefore));
    }

    /** Time stands still on the floor that is left, and the player arrives where they last stood on the other. */
    static void enter(GameDraft game, int depth) {
        int health = game.state().health();
        game.depth = depth;
        if (depth > game.visits.size()) {
            game.visits.add(Visit.arriving(game.floor(), health));
            game.hero = game.hero.rested();
            // Kills give mostly consonants, and a rack without vowels spells nothing.
            if (Rack.vowels(game.hero.rack()) < Rack.ENOUGH_VOWELS) {
                game.gain(Rack.freshVowel(game.hero.rack(), game.floor().stream("vowel", 0)));
            }
        } else {
            game.set(game.visit().with(game.state().resumed().withHealth(health)));
        }
        game.hero.distinctBoons().forEach(boon -> game.grant(boon.onFloor()));
        game.notices.add(new Notice.Entered(depth));
    }
}
