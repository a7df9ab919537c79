package keyward.run;

import java.util.List;
import keyward.content.words.TrueWord;
import keyward.grid.Move;
import keyward.rules.Action;
import keyward.rules.Event;
import keyward.rules.Feature;
import keyward.rules.Step;
import keyward.spell.Rack;
import keyward.spell.Spell;
import org.jspecify.annotations.Nullable;

/** What casting a word does to a game, given that it is a word. */
public final class Casting {
    private Casting() {}

    public static Spell spell(Game game, String word) {
        return Spell.of(word, game.hero().distinctBoons());
    }

    static @Nullable Refusal refusal(Game game, String word) {
        if (word.length() < Spell.MIN_LENGTH) {
            return Refusal.TOO_SHORT;
        }
        if (!Rack.missing(game.hero().rack(), word).isEmpty()) {
            return Refusal.NOT_IN_RACK;
        }
        TrueWord known = game.hero().trueWord(word);
        boolean wasted = known != null && known.onlyHeals() && game.wounds() == 0;
        return wasted && Vaults.openedBy(game, word) == null ? Refusal.UNHURT : null;
    }

    /** What the rules are asked to do when this word is cast. */
    public static Action action(Game game, String word) {
        TrueWord known = game.hero().trueWord(word);
        Action action = known == null ? spell(game, word).action() : action(game, known);
        boolean onlyOpens = Vaults.openedBy(game, word) != null && game.view().preview(action) == null;
        return onlyOpens ? Action.of(Move.WAIT) : action;
    }

    static Action action(Game game, TrueWord word) {
        return player -> word.perform(player, game.wounds());
    }

    /** The health that a word gives back after this step, or would by this preview. */
    public static int healing(Game game, String word, Step step) {
        boolean slays = step.events(Event.Slain.class).stream()
                .anyMatch(slain -> slain.cause().player());
        int wounds = game.hero().maxHealth() - step.state().health();
        return slays && !step.state().dead()
                ? Math.min(wounds, spell(game, word).healing())
                : 0;
    }

    /** Pays for a word that the rules have carried out, and gives what it earned. */
    static void settle(GameDraft game, Command.Cast cast, Step step) {
        String word = cast.word();
        game.hero = game.hero.withRack(
                Rack.without(game.hero.rack(), spell(game.before, word).cost()));
        game.tally = game.tally.withWord(word);
        if (step.state().dead()) {
            return;
        }
        TrueWord known = game.hero.trueWord(word);
        game.grant(known == null ? List.of() : known.rewards());
        game.heal(healing(game.before, word, step));
        Feature vault = Vaults.openedBy(game.before, word);
        if (vault != null) {
            game.set(game.visit().using(vault.tile()));
            game.tally = game.tally.withVault();
            game.offerBoons(game.floor().stream("vault", vault.tile()));
            game.notices.add(new Notice.VaultOpened(vault.text()));
        }
    }
}
