package keyward.run;

import java.util.ArrayList;
import java.util.List;
import keyward.content.Reward;
import keyward.content.boons.Boon;
import keyward.content.words.TrueWord;
import keyward.grid.SeenTiles;
import keyward.random.Rng;
import keyward.rules.Floor;
import keyward.rules.State;
import keyward.spell.Rack;

/** The working copy of a game while one command is played, and the notices so far. */
final class GameDraft {
    final Game before;
    final List<Visit> visits;
    final List<Notice> notices = new ArrayList<>();
    int depth;
    int turn;
    Hero hero;
    List<Boon> offer;
    Tally tally;

    GameDraft(Game before) {
        this.before = before;
        visits = new ArrayList<>(before.visits());
        depth = before.depth();
        turn = before.turn();
        hero = before.hero();
        offer = before.offer();
        tally = before.tally();
    }

    Game game() {
        return new Game(before.dungeon(), depth, turn, visits, hero, offer, tally);
    }

    Floor floor() {
        return before.dungeon().level(depth).floor();
    }

    Visit visit() {
        return visits.get(depth - 1);
    }

    State state() {
        return visit().state();
    }

    void set(Visit visit) {
        visits.set(depth - 1, visit);
    }

    void offerBoons(Rng rng) {
        offer = BoonOffer.draw(hero, state().health(), rng);
    }

    void grant(List<Reward> rewards) {
        for (Reward reward : rewards) {
            if (reward instanceof Reward.Heal heal) {
                heal(heal.health());
            } else if (reward instanceof Reward.MaxHealth raise) {
                hero = hero.withMaxHealth(hero.maxHealth() + raise.more());
            } else if (reward instanceof Reward.Letters letters) {
                gain(letters.letters());
            } else if (reward instanceof Reward.RestoreUses) {
                hero = hero.rested();
            } else if (reward instanceof Reward.MapFloor) {
                remember(SeenTiles.whole(floor().grid()));
            } else if (reward instanceof Reward.ShowKeyAndDoor) {
                remember(visit().knowledge().memory().with(floor().key()).with(floor().door()));
            } else {
                throw new IllegalArgumentException("no rule for " + reward);
            }
        }
    }

    private void remember(SeenTiles tiles) {
        set(visit().with(visit().knowledge().with(tiles)));
    }

    void heal(int health) {
        int gained = Math.min(health, hero.maxHealth() - state().health());
        if (gained > 0) {
            set(visit().with(state().withHealth(state().health() + gained)));
            notices.add(new Notice.Healed(gained));
        }
    }

    /** Adds letters. If the rack overflows it keeps the favoured words castable, then the newest true words. */
    void gain(String letters, TrueWord... favoured) {
        hero = hero.withRack(hero.rack() + letters);
        letters.chars().forEach(letter -> notices.add(new Notice.LetterGained((char) letter)));
        List<String> kept = new ArrayList<>();
        for (TrueWord word : hero.words()) {
            kept.add(0, word.word());
        }
        for (TrueWord word : favoured) {
            kept.add(0, word.word());
        }
        while (hero.rack().length() > hero.rackSize()) {
            lose(Rack.leastUseful(hero.rack(), kept));
        }
    }

    void lose(char letter) {
        hero = hero.withRack(Rack.without(hero.rack(), String.valueOf(letter)));
        notices.add(new Notice.LetterLost(letter));
    }
}
