package keyward.tools;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import keyward.content.boons.Boon;
import keyward.content.words.TrueWord;
import keyward.grid.Move;
import keyward.rules.Event;
import keyward.rules.Feature;
import keyward.rules.Monster;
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

/** A bot that plays a whole run, seeing only what a player sees. It uses its action boons, and words if its style does. */
public final class Player {
    /** How far a bot looks ahead, and which words it can think of. */
    public enum Style {
        SLEEPWALKER("Sleepwalker", Bot.DODGER),
        PLANNER("Planner", Bot.PLANNER),
        TAB("Planner with Tab", Bot.PLANNER),
        SCHOLAR("Scholar", Bot.PLANNER);

        final String title;
        final Bot bot;

        Style(String title, Bot bot) {
            this.title = title;
            this.bot = bot;
        }
    }

    private static final int WORDS_CONSIDERED = 4;
    private static final int DETOUR = 6;

    private final Style style;
    private final Spellbook spellbook;
    private final BoonChoice boons;
    private final Set<Integer> triedVaults = new HashSet<>();
    private BotPlayer walker;
    private int depth;

    public Player(Style style, Spellbook spellbook) {
        this(style, spellbook, new BoonChoice(style != Style.PLANNER, null, null));
    }

    Player(Style style, Spellbook spellbook, BoonChoice boons) {
        this.boons = boons;
        this.style = style;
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
            return boons.choose(game);
        }
        if (game.depth() != depth) {
            depth = game.depth();
            walker = new BotPlayer(style.bot);
            triedVaults.clear();
        }
        View view = game.view();
        Command errand = view.threatened() || style == Style.PLANNER ? null : errand(game, view);
        return errand != null ? errand : fight(game, view);
    }

    /** Its best move, unless a word or a boon does better: less harm, or no more harm and enough slain. */
    private Command fight(Game game, View view) {
        Move move = walker.choose(view);
        Command best = new Command.Go(move);
        if (view.seen().monsters().isEmpty()) {
            return best;
        }
        int least = view.threatened() ? walker.harm(view, move, Integer.MAX_VALUE) : 0;
        boolean hits = least == 0 && view.seen().monsterAt(view.plane().next(view.player(), move)) != null;
        for (CastOption word : words(game, view, least)) {
            int bound = best instanceof Command.Go && worthItsLetters(game, word, hits) ? least + 1 : least;
            int harm = bound == 0 ? 0 : walker.harm(view, Casting.action(game, word.command()), bound);
            if (harm < bound) {
                best = word.command();
                least = harm;
            }
        }
        for (Boon boon : game.hero().actions()) {
            for (Move direction : boon.aimed() ? Move.DIRECTIONS : List.of(Move.WAIT)) {
                int harm = least == 0 || game.hero().usesLeft(boon) <= 0
                        ? least
                        : walker.harm(view, boon.action(direction), least);
                if (harm < least) {
                    best = new Command.Use(boon, direction);
                    least = harm;
                }
            }
        }
        return best;
    }

    private List<CastOption> words(Game game, View view, int danger) {
        if (style == Style.PLANNER || (danger == 0 && !view.threatened() && style != Style.SCHOLAR)) {
            return List.of();
        }
        List<CastOption> words = new ArrayList<>();
        if (style != Style.SCHOLAR) {
            words.addAll(spellbook.plainest(game));
        } else if (danger > 0
                || view.seen().monsters().size() > 1
                || view.seen().bosses() > 0) {
            words.addAll(spellbook.best(game, WORDS_CONSIDERED));
            game.hero().words().forEach(word -> words.addAll(Spellbook.threads(game, word.word())));
        }
        return words;
    }

    /** The scholar saves its letters for a crowd or a tough monster. The others take any kill that a blow would not give. */
    private boolean worthItsLetters(Game game, CastOption word, boolean couldHit) {
        if (game.hero().trueWord(word.word()) != null) {
            return false;
        }
        int wounds = 0;
        boolean boss = false;
        for (Event.Wound wound : word.step().events(Event.Wound.class)) {
            Monster monster = game.state().monsterAt(wound.tile());
            wounds += wound.cause().player() && monster != null ? Math.min(wound.damage(), monster.health()) : 0;
            boss |= wound.kind().boss();
        }
        return switch (style) {
            case SCHOLAR -> word.slain() >= 2 || wounds >= 3 || (boss && wounds >= 2);
            case TAB -> !couldHit && (word.slain() > 0 || boss);
            default -> !couldHit;
        };
    }

    /** In peace it heals, reads an inscription or tries a vault that is close by. Null if there is nothing to do. */
    private Command errand(Game game, View view) {
        for (TrueWord word : game.hero().words()) {
            Command.Cast cast = new Command.Cast(word.word(), List.of());
            if (word.onlyHeals() && game.wounds() >= 2 && game.preview(cast) != null) {
                return cast;
            }
        }
        for (Feature vault : Vaults.inReach(game)) {
            if (triedVaults.add(vault.tile())) {
                return spellbook.best(game, 1).stream()
                        .filter(word -> Vaults.openedBy(game, word.word()) != null
                                && word.step().harm() == 0)
                        .map(CastOption::command)
                        .findFirst()
                        .orElse(null);
            }
        }
        for (Feature feature : game.floor().features()) {
            boolean wanted = game.unusedFeatureAt(feature.tile()) != null
                    && style != Style.SLEEPWALKER
                    && (feature.type() == Feature.Type.INSCRIPTION
                            || (style == Style.SCHOLAR && !triedVaults.contains(feature.tile())));
            ShortestWalk walk = wanted && view.seen().monsters().isEmpty()
                    ? ShortestWalk.toNearest(
                            view,
                            tile -> tile == feature.tile(),
                            tile -> view.monsterAt(tile) != null || tile == view.door() || tile == view.key())
                    : null;
            if (walk != null && walk.length() <= DETOUR) {
                return new Command.Go(walk.firstMove());
            }
        }
        return null;
    }
}
