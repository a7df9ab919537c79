package keyward.run;

import java.util.List;
import keyward.content.Reward;
import keyward.content.boons.Boon;
import keyward.content.words.TrueWord;
import keyward.content.words.TrueWords;
import keyward.rules.Action;
import keyward.rules.Cause;
import keyward.rules.Event;
import keyward.rules.Feature;
import keyward.rules.Rules;
import keyward.rules.State;
import keyward.rules.Step;
import keyward.spell.Rack;

/** Works out the game that follows one command. Each instance is used once. */
final class CommandRunner {
    private final Game before;
    private final GameDraft game;

    CommandRunner(Game before) {
        this.before = before;
        game = new GameDraft(before);
    }

    Outcome perform(Command command) {
        Refusal refusal = CommandCheck.refusal(before, command);
        if (refusal != null) {
            return refusal;
        }
        Action action = CommandCheck.action(before, command);
        List<Event> events = List.of();
        if (action != null) {
            Step step = Rules.step(before.floor(), before.state(), action);
            if (step == null) {
                return CommandCheck.impossible(command);
            }
            events = step.events();
            spendTurn(command, step);
        } else if (command instanceof Command.Choose choose) {
            take(choose);
        } else if (command == Command.Simple.PASS) {
            pass();
        } else if (command instanceof Command.Drop drop) {
            game.lose(drop.letter());
        } else if (command == Command.Simple.RESTART) {
            Stairs.restart(game);
        } else {
            Stairs.enter(game, game.depth - 1);
        }
        return new Turn(before, command, game.game(), events, game.notices);
    }

    private void spendTurn(Command command, Step step) {
        game.turn += step.state().turn() - before.state().turn();
        Visit old = game.visit();
        State state = step.state();
        game.set(new Visit(
                state, before.view().after(state).knowledge(), old.used(), old.damage() + step.harm(), old.cleared()));
        if (command instanceof Command.Use use) {
            game.hero = game.hero.using(use.boon());
            game.grant(use.boon().onUse());
        } else if (command instanceof Command.Cast cast) {
            Casting.settle(game, cast, step);
        }
        step.events().forEach(this::count);
        if (state.escaped()) {
            Stairs.leave(game);
        } else if (!state.dead()) {
            if (state.turn() > old.state().turn()) {
                Trickle.afterTurn(game);
            }
            if (state.player() != old.state().player()) {
                readCarvings();
            }
        }
    }

    /** Puts an event on the floor into the score and the rack. */
    private void count(Event event) {
        if (event instanceof Event.Slain slain && !slain.summoned()) {
            game.tally = game.tally.withKill(slain.kind());
            // A monster that a word slays is used up in it.
            game.gain(
                    slain.cause() instanceof Cause.ByWord || slain.burnt()
                            ? ""
                            : String.valueOf(slain.kind().letter()));
            game.grantEach(boon -> boon.onSlain(slain));
        } else if (event instanceof Event.Broke broke && !(broke.cause() instanceof Cause.ByWord)) {
            game.gain(String.valueOf(broke.letter()));
        } else if (event instanceof Event.DoorUnbarred) {
            game.grant(List.of(new Reward.MapFloor()));
        } else if (event instanceof Event.Stole) {
            Rack.bestVowel(game.hero.rack()).ifPresent(game::lose);
        } else if (event instanceof Event.RuneTaken rune) {
            game.gain(String.valueOf(rune.letter()));
        } else if (event instanceof Event.PlayerHurt hurt && game.state().dead()) {
            game.tally = game.tally.killedBy(hurt.cause().name());
        }
    }

    /** An inscription teaches its word, and a vault shows its seal. */
    private void readCarvings() {
        Game now = game.game();
        Feature here = now.unusedFeatureAt(now.state().player());
        TrueWord word = here == null || here.type() != Feature.Type.INSCRIPTION ? null : TrueWords.named(here.text());
        if (word != null) {
            game.set(game.visit().using(now.state().player()));
            game.hero = game.hero.learning(word);
            game.notices.add(new Notice.Learnt(word));
        }
        for (Feature vault : Vaults.inReach(now)) {
            if (!now.floor().grid().touching(before.state().player(), vault.tile())) {
                game.notices.add(new Notice.VaultFound(vault.text()));
            }
        }
    }

    private void take(Command.Choose choose) {
        Boon givenUp = choose.givenUp(game.hero);
        if (givenUp != null) {
            game.hero = game.hero.without(givenUp);
            game.notices.add(new Notice.BoonLost(givenUp));
        }
        game.take(choose.boon());
        closeOffer();
    }

    private void pass() {
        game.tally = game.tally.plus(Tally.PASS);
        game.notices.add(new Notice.Passed(Tally.PASS));
        game.heal(Tally.PASS_HEALING);
        closeOffer();
    }

    private void closeOffer() {
        game.offer = List.of();
        if (game.state().escaped()) {
            Stairs.enter(game, game.depth + 1);
        } else {
            game.grantEach(Boon::onFloor);
        }
    }
}
