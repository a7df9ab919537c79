package keyward.run;

import java.util.ArrayList;
import java.util.List;
import keyward.generation.TrueWord;
import keyward.rules.Action;
import keyward.rules.Event;
import keyward.rules.Feature;
import keyward.rules.Floor;
import keyward.rules.Knowledge;
import keyward.rules.Memory;
import keyward.rules.Rules;
import keyward.rules.State;
import keyward.rules.Step;

/** Works out the game that follows one command. Each instance is used once. */
final class Play {
    private final Game before;
    private final List<Visit> visits;
    private final List<Notice> notices = new ArrayList<>();
    private int depth;
    private int turn;
    private Hero hero;
    private List<Boon> offer;
    private Tally tally;

    Play(Game before) {
        this.before = before;
        visits = new ArrayList<>(before.visits());
        depth = before.depth();
        turn = before.turn();
        hero = before.hero();
        offer = before.offer();
        tally = before.tally();
    }

    Outcome perform(Command command) {
        Refusal refusal = Orders.refusal(before, command);
        if (refusal != null) {
            return refusal;
        }
        Action action = Orders.action(before, command);
        List<Event> events = List.of();
        if (action != null) {
            Step step = Rules.step(before.floor(), before.state(), action);
            if (step == null) {
                return Orders.impossible(command);
            }
            events = step.events();
            spendTurn(command, step);
        } else if (command instanceof Command.Choose choose) {
            take(choose.boon());
        } else if (command instanceof Command.Drop drop) {
            lose(drop.letter());
        } else {
            enter(depth - 1);
        }
        return new Turn(before, command, game(), events, notices);
    }

    private Game game() {
        return new Game(before.dungeon(), depth, turn, visits, hero, offer, tally);
    }

    private Visit visit() {
        return visits.get(depth - 1);
    }

    private void set(Visit visit) {
        visits.set(depth - 1, visit);
    }

    private void notice(Notice.Type type, String text, int amount) {
        notices.add(new Notice(type, text, amount));
    }

    private void spendTurn(Command command, Step step) {
        turn++;
        Visit old = visit();
        State state = step.state();
        set(new Visit(
                state, before.view().after(state).knowledge(), old.used(), old.damage() + step.harm(), old.cleared()));
        if (command instanceof Command.Use use) {
            hero = hero.using(use.boon());
        } else if (command instanceof Command.Cast cast) {
            cast(cast.word(), step);
        }
        for (Event event : step.events()) {
            if (event.type() == Event.Type.SLAIN && event.target() != null && event.amount() > 0) {
                tally = tally.withKill();
                gain(String.valueOf(event.target().letter()));
            } else if (event.type() == Event.Type.RUNE_TAKEN) {
                gain(String.valueOf((char) event.amount()));
            } else if (state.dead() && event.harmsPlayer()) {
                tally = tally.killedBy(
                        event.actor() == null ? Tally.SPIKES : event.actor().id());
            }
        }
        if (state.escaped()) {
            leave();
        } else if (!state.dead() && state.player() != old.state().player()) {
            readCarvings();
        }
    }

    private void cast(String word, Step step) {
        hero = hero.withRack(Rack.without(hero.rack(), hero.has(Boon.ECHO) ? word.substring(1) : word));
        tally = tally.withWord(word);
        if (step.state().dead()) {
            return;
        }
        TrueWord known = Spells.known(before, word);
        if (known == TrueWord.SEEK) {
            set(visit().with(
                            visit().knowledge().with(Memory.whole(before.floor().grid()))));
        } else if (known == TrueWord.REST) {
            hero = hero.rested();
        }
        heal(Spells.poetHealing(before, word, step));
        Feature vault = Spells.opens(before, word);
        if (vault != null) {
            set(visit().using(vault.tile()));
            tally = tally.withVault();
            offer = Boon.offer(hero, visit().state().health(), before.floor().stream("vault", vault.tile()));
            notice(Notice.Type.VAULT_OPENED, vault.text(), 0);
        }
    }

    /** An inscription teaches its word and gives the letters to cast it once. */
    private void readCarvings() {
        Game now = game();
        Feature here = now.unusedFeatureAt(now.state().player());
        TrueWord word = here == null || here.type() != Feature.Type.INSCRIPTION ? null : TrueWord.named(here.text());
        if (word != null) {
            set(visit().using(now.state().player()));
            hero = hero.learning(word);
            notice(Notice.Type.LEARNT, word.word(), 0);
            gain(Rack.missing(hero.rack(), word.word()), word);
        }
        for (Feature vault : Spells.vaultsInReach(now)) {
            if (!now.floor().grid().touching(before.state().player(), vault.tile())) {
                notice(Notice.Type.VAULT_FOUND, vault.text(), 0);
            }
        }
    }

    /** Adds letters. If the rack overflows it keeps the favoured words castable, then the newest true words. */
    private void gain(String letters, TrueWord... favoured) {
        hero = hero.withRack(hero.rack() + letters);
        for (int i = 0; i < letters.length(); i++) {
            notice(Notice.Type.LETTER_GAINED, letters.substring(i, i + 1), 0);
        }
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

    private void lose(char letter) {
        hero = hero.withRack(Rack.without(hero.rack(), String.valueOf(letter)));
        notice(Notice.Type.LETTER_LOST, String.valueOf(letter), 0);
    }

    private void heal(int amount) {
        State state = visit().state();
        int gained = Math.min(amount, hero.maxHealth() - state.health());
        if (gained > 0) {
            set(visit().with(state.withHealth(state.health() + gained)));
            notice(Notice.Type.HEALED, "", gained);
        }
    }

    /** Goes through the door. Only the first time scores, or earns a boon. */
    private void leave() {
        Visit visit = visit();
        if (visit.cleared()) {
            enter(depth + 1);
            return;
        }
        set(new Visit(visit.state(), visit.knowledge(), visit.used(), visit.damage(), true));
        int underPar = before.level().proof().par() - visit.state().turn();
        int scoreBefore = tally.score();
        tally = tally.plus(Tally.FLOOR + (visit.damage() == 0 ? Tally.UNHURT : 0));
        if (underPar > 0) {
            tally = tally.withParBeaten(underPar);
            notice(Notice.Type.PAR_BEATEN, "", underPar);
        }
        if (depth == before.dungeon().floors()) {
            tally = tally.plus(Tally.WIN + Tally.HEALTH_LEFT * visit.state().health());
        } else {
            offer = Boon.offer(hero, visit.state().health(), before.floor().stream("boons", 0));
        }
        notice(Notice.Type.CLEARED, "", tally.score() - scoreBefore);
    }

    private void take(Boon boon) {
        offer = List.of();
        hero = hero.taking(boon);
        notice(Notice.Type.BOON_TAKEN, boon.id(), 0);
        switch (boon) {
            case HEART -> heal(1);
            case FEAST -> heal(Boon.FEAST_HEALING);
            case SATCHEL -> gain(Boon.SATCHEL_LETTERS);
            default -> {}
        }
        if (visit().state().escaped()) {
            enter(depth + 1);
        } else {
            consultCompass();
        }
    }

    /** Time stands still on the floor that is left, and the player arrives where they last stood on the other. */
    private void enter(int newDepth) {
        int health = visit().state().health();
        depth = newDepth;
        if (depth > visits.size()) {
            visits.add(Visit.arriving(before.dungeon().level(depth).floor(), health));
            hero = hero.rested();
            // Kills give mostly consonants, and a rack without vowels spells nothing.
            if (Rack.vowels(hero.rack()) < Rack.ENOUGH_VOWELS) {
                gain(Rack.freshVowel(hero.rack(), before.dungeon().level(depth).floor().stream("vowel", 0)));
            }
        } else {
            set(visit().with(visit().state().resumed().withHealth(health)));
        }
        consultCompass();
        notice(Notice.Type.ENTERED, "", depth);
    }

    private void consultCompass() {
        if (hero.has(Boon.COMPASS)) {
            Floor floor = before.dungeon().level(depth).floor();
            Knowledge knowledge = visit().knowledge();
            set(visit().with(knowledge.with(knowledge.memory().with(floor.key()).with(floor.door()))));
        }
    }
}
