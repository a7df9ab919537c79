package keyward.run;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import keyward.content.Reward;
import keyward.content.boons.Boon;
import keyward.content.ranks.Rank;
import keyward.grid.SeenTiles;
import keyward.random.Rng;
import keyward.rules.Floor;
import keyward.rules.State;
import keyward.spell.LetterBag;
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
        List<Rank> ranks = before.dungeon().ranks();
        offer = BoonOffer.draw(hero, state().health(), rng).stream()
                .filter(boon -> ranks.stream().allMatch(rank -> rank.offers(boon)))
                .toList();
    }

    void grantEach(Function<Boon, List<Reward>> rewards) {
        hero.distinctBoons().forEach(boon -> grant(rewards.apply(boon)));
    }

    void grant(List<Reward> rewards) {
        for (Reward reward : rewards) {
            if (reward instanceof Reward.Heal heal) {
                heal(heal.health());
            } else if (reward instanceof Reward.MaxHealth raise) {
                hero = hero.withMaxHealth(Math.max(1, hero.maxHealth() + raise.more()));
                set(visit().with(state().withHealth(Math.min(state().health(), hero.maxHealth()))));
            } else if (reward instanceof Reward.Letters letters) {
                gain(letters.letters());
            } else if (reward instanceof Reward.RestoreUses) {
                hero = hero.rested();
            } else if (reward instanceof Reward.RestoreUse) {
                hero = hero.refreshed();
            } else if (reward instanceof Reward.Draw draw) {
                draw(draw.letters());
            } else if (reward instanceof Reward.Redraw) {
                int count = hero.rack().length();
                hero = hero.withRack("");
                gain(LetterBag.draw("", count, floor().stream("redraw", turn)));
            } else if (reward instanceof Reward.RenewTrueWords) {
                hero = hero.renewed();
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

    void take(Boon boon) {
        hero = hero.taking(boon);
        notices.add(new Notice.BoonTaken(boon));
        grant(boon.onTaken());
        while (hero.rack().length() > hero.rackSize()) {
            lose(Rack.leastUseful(hero.rack()));
        }
    }

    /** Draws from the bag, but never more than fit. What comes depends only on the floor, the rack and the words so far. */
    void draw(int count) {
        int room = hero.rackSize() - hero.rack().length();
        gain(LetterBag.draw(hero.rack(), Math.min(count, room), floor().stream("letters", tally.words())));
    }

    /** Adds letters. Each that does not fit pushes out the least useful. */
    void gain(String letters) {
        for (int i = 0; i < letters.length(); i++) {
            char letter = letters.charAt(i);
            hero = hero.withRack(hero.rack() + letter);
            notices.add(new Notice.LetterGained(letter));
            if (hero.rack().length() > hero.rackSize()) {
                lose(Rack.leastUseful(hero.rack()));
            }
        }
    }

    void lose(char letter) {
        hero = hero.withRack(Rack.without(hero.rack(), String.valueOf(letter)));
        notices.add(new Notice.LetterLost(letter));
    }
}
