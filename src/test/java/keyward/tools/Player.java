package keyward.tools;

import java.util.Set;
import java.util.function.Consumer;
import keyward.content.boons.Boon;
import keyward.content.monsters.Monsters;
import keyward.grid.Move;
import keyward.rules.Event;
import keyward.rules.Feature;
import keyward.rules.Kind;
import keyward.rules.Step;
import keyward.run.CastOption;
import keyward.run.Casting;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Spellbook;
import keyward.run.Status;
import keyward.run.Turn;
import keyward.run.Vaults;
import keyward.solver.Bot;
import keyward.solver.BotPlayer;
import keyward.solver.ShortestWalk;
import keyward.solver.View;
import keyward.words.Dictionary;

/** A bot that plays a whole run. It takes health or else a gift, uses no action, and casts if it has a spellbook. */
public final class Player {
    private static final Set<Kind> AWKWARD = Set.of(
            Monsters.named("archer"),
            Monsters.named("eye"),
            Monsters.named("lancer"),
            Monsters.named("gargoyle"),
            Monsters.named("mime"),
            Monsters.named("nest"),
            Monsters.named("warden"));

    private static final Dictionary WORDS = Dictionary.shipped();

    private final Bot bot;
    private final Spellbook spellbook;
    private BotPlayer pilot;
    private int depth;

    public Player(Bot bot, Spellbook spellbook) {
        this.bot = bot;
        this.spellbook = spellbook;
    }

    /** Plays until the run ends. A game that is still being played when it is returned has stalled. */
    public Game play(Game start, Consumer<Turn> watcher) {
        Game game = start;
        while (game.status() == Status.PLAYING
                && game.state().turn() < BotPlayer.turnLimit(game.floor().grid())) {
            Turn turn = (Turn) game.play(choose(game));
            watcher.accept(turn);
            game = turn.after();
        }
        return game;
    }

    public Command choose(Game game) {
        if (!game.offer().isEmpty()) {
            Boon first = game.offer().get(0);
            return new Command.Choose(first.uses() == 0 ? first : game.offer().get(2));
        }
        if (game.depth() != depth) {
            depth = game.depth();
            pilot = new BotPlayer(bot);
        }
        View view = game.view();
        if (spellbook == null) {
            return new Command.Go(pilot.choose(view));
        }
        return view.threatened() ? fight(game, view) : forage(game, view);
    }

    /** Casts when that beats its best move, or when it safely strikes a monster that is awkward to fight by hand. */
    private Command fight(Game game, View view) {
        Move move = pilot.choose(view);
        Command best = new Command.Go(move);
        int least = pilot.harm(view, move, Integer.MAX_VALUE);
        for (CastOption option : spellbook.best(game, 5)) {
            Command.Cast cast = option.command();
            boolean welcome = best instanceof Command.Go && strikesAwkward(game.preview(cast));
            int bound = welcome ? least + 1 : least;
            int harm = bound == 0 ? 0 : pilot.harm(view, Casting.action(game, cast), bound);
            if (harm < bound) {
                best = cast;
                least = harm;
            }
        }
        return best;
    }

    private static boolean strikesAwkward(Step step) {
        return step.events().stream()
                .anyMatch(event -> event instanceof Event.Wound wound
                        && (wound.kind().boss() || (wound instanceof Event.Slain && AWKWARD.contains(wound.kind()))));
    }

    /** In peace it heals, opens the vaults it can, and goes to read inscriptions. */
    private Command forage(Game game, View view) {
        for (CastOption option : spellbook.best(game, 5)) {
            Command.Cast cast = option.command();
            if (Vaults.openedBy(game, cast.word()) != null
                    || !game.preview(cast).events(Event.PlayerHealed.class).isEmpty()) {
                return cast;
            }
        }
        for (Feature feature : game.floor().features()) {
            boolean worthIt = game.unusedFeatureAt(feature.tile()) != null
                    && (feature.type() == Feature.Type.INSCRIPTION || canOpen(game, feature));
            ShortestWalk trail = worthIt && !view.seen().hasKey()
                    ? ShortestWalk.toNearest(view, tile -> tile == feature.tile(), tile -> view.monsterAt(tile) != null)
                    : null;
            if (trail != null && trail.length() <= 6) {
                return new Command.Go(trail.firstMove());
            }
        }
        return new Command.Go(pilot.choose(view));
    }

    private static boolean canOpen(Game game, Feature vault) {
        return WORDS.commonFromRack(game.hero().rack()).stream()
                .anyMatch(word -> word.matches(vault.text().replace('_', '.')));
    }
}
