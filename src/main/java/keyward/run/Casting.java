package keyward.run;

import java.util.ArrayList;
import java.util.List;
import keyward.content.words.TrueWord;
import keyward.grid.Move;
import keyward.rules.Action;
import keyward.rules.Cause;
import keyward.rules.Event;
import keyward.rules.Feature;
import keyward.rules.Monster;
import keyward.rules.Mood;
import keyward.rules.State;
import keyward.rules.Step;
import keyward.spell.Caster;
import keyward.spell.Link;
import keyward.spell.Modifier;
import keyward.spell.Rack;
import keyward.spell.Spell;
import org.jspecify.annotations.Nullable;

/** What casting a word along a thread does to a game, given that it is a word. */
public final class Casting {
    /** A puzzle hides nothing, so its words draw no letters from the bag. */
    private static final Modifier NO_BAG = new Modifier() {
        @Override
        public Spell modify(Spell spell) {
            return spell.drawing(-spell.draws());
        }
    };

    private Casting() {}

    /** The spell of an ordinary word. */
    public static Spell spell(Game game, Command.Cast cast) {
        return Spell.of(cast.word(), cast.thread(), caster(game));
    }

    /** The player as a word finds them, with the rules of spelling that their boons and the rank make. */
    public static Caster caster(Game game) {
        Hero hero = game.hero();
        State state = game.state();
        boolean unnoticed = true;
        for (Monster monster : state.monsters()) {
            unnoticed = unnoticed
                    && (monster.mood() == Mood.ASLEEP
                            || monster.kind().inert()
                            || !game.floor().grid().sees(state.player(), monster.tile()));
        }
        String lastWord =
                hero.cast().isEmpty() ? "" : hero.cast().get(hero.cast().size() - 1);
        List<Modifier> modifiers = new ArrayList<>(hero.distinctBoons());
        modifiers.addAll(game.dungeon().ranks());
        if (game.floor().puzzle()) {
            modifiers.add(NO_BAG);
        }
        return new Caster(hero.rack(), lastWord, state.health(), unnoticed, modifiers);
    }

    /** The letters that a cast takes from the rack. A true word is free the first time. */
    public static String cost(Game game, Command.Cast cast) {
        if (game.hero().trueWord(cast.word()) == null) {
            return spell(game, cast).cost();
        }
        return game.hero().hasCast(cast.word()) ? cast.word() : "";
    }

    static @Nullable Refusal refusal(Game game, Command.Cast cast) {
        String word = cast.word();
        TrueWord known = game.hero().trueWord(word);
        if (word.length() < Spell.MIN_LENGTH) {
            return Refusal.TOO_SHORT;
        }
        if (known == null && game.hero().hasCast(word)) {
            return Refusal.ALREADY_CAST;
        }
        if (!Spell.ordered(word, cast.thread())
                || (known != null && !cast.thread().isEmpty())) {
            return Refusal.NO_TARGET;
        }
        Caster caster = caster(game);
        boolean onlyOpens = cast.thread().isEmpty() && Vaults.openedBy(game, word) != null;
        if (known == null && !onlyOpens && !caster.allows(word.length())) {
            return word.length() < caster.shortestWord() ? Refusal.TOO_SHORT : Refusal.TOO_LONG;
        }
        // A boon may let a letter stay in the rack, but the rack must hold it to spell the word.
        String lacking =
                known == null ? caster.lacks(word, cast.thread()) : Rack.missing(caster.rack(), cost(game, cast));
        if (!lacking.isEmpty()) {
            return Refusal.NOT_IN_RACK;
        }
        boolean wasted = known != null && known.onlyHeals() && game.wounds() == 0;
        return wasted && Vaults.openedBy(game, word) == null ? Refusal.UNHURT : null;
    }

    /** What the rules are asked to do when this word is cast. */
    public static Action action(Game game, Command.Cast cast) {
        TrueWord known = game.hero().trueWord(cast.word());
        Action action = known == null ? spell(game, cast).action() : action(game, known);
        boolean onlyOpens = cast.thread().isEmpty()
                && Vaults.openedBy(game, cast.word()) != null
                && game.view().preview(action) == null;
        return onlyOpens ? Action.of(Move.WAIT) : action;
    }

    static Action action(Game game, TrueWord word) {
        return player -> word.perform(player, game.wounds());
    }

    /** The health that a word gives back after this step, or would by this preview. Summoned monsters give none. */
    public static int healing(Game game, Command.Cast cast, Step step) {
        boolean slays = step.events(Event.Slain.class).stream()
                .anyMatch(slain -> slain.cause() instanceof Cause.ByWord && !slain.summoned());
        int wounds = game.hero().maxHealth() - step.state().health();
        return slays && !step.state().dead()
                ? Math.min(wounds, spell(game, cast).healing())
                : 0;
    }

    /** How many times a cast's letters score: once for each dealt monster that it wounds, or once for a true word. */
    public static int multiplier(Game game, Command.Cast cast) {
        int struck = 0;
        for (Link link : cast.thread()) {
            Monster monster = game.state().monsterAt(link.tile(game.floor().grid()));
            struck += monster == null || monster.summoned() || monster.shrugsOff(cast.word()) ? 0 : 1;
        }
        return cast.thread().isEmpty() && !game.hero().hasCast(cast.word()) ? 1 : struck;
    }

    public static int points(Game game, Command.Cast cast) {
        return Spell.points(cast.word().length()) * multiplier(game, cast);
    }

    /** Pays for a word that the rules have carried out, and gives what it earned. */
    static void settle(GameDraft game, Command.Cast cast, Step step) {
        String word = cast.word();
        int points = points(game.before, cast);
        game.hero = game.hero
                .withRack(Rack.without(game.hero.rack(), cost(game.before, cast)))
                .casting(word);
        game.tally = game.tally.withWord(word, points);
        game.notices.add(new Notice.WordScored(points));
        if (step.state().dead()) {
            return;
        }
        TrueWord known = game.hero.trueWord(word);
        if (known == null) {
            Spell spell = spell(game.before, cast);
            game.draw(spell.draws());
            game.grantEach(boon -> cast.thread().isEmpty() ? List.of() : boon.onWord(spell));
        } else {
            game.grant(known.rewards());
        }
        game.heal(healing(game.before, cast, step));
        Feature vault = Vaults.openedBy(game.before, word);
        if (vault != null) {
            game.set(game.visit().using(vault.tile()));
            game.tally = game.tally.withVault();
            game.offer =
                    BoonOffer.drawRare(game.hero, game.state().health(), game.floor().stream("vault", vault.tile()));
            game.notices.add(new Notice.VaultOpened(vault.text()));
        }
    }
}
