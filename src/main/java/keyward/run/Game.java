package keyward.run;

import java.util.List;
import keyward.content.boons.Boon;
import keyward.content.heroes.HeroClass;
import keyward.generation.Level;
import keyward.rules.Action;
import keyward.rules.Feature;
import keyward.rules.Floor;
import keyward.rules.Rules;
import keyward.rules.State;
import keyward.rules.Step;
import keyward.solver.View;
import org.jspecify.annotations.Nullable;

/**
 * The whole state of a run at one moment.
 *
 * @param depth the floor that the player is on, from 1
 * @param turn turns spent on all floors together; stairs and choices take none
 * @param visits one for each floor reached, from the top
 * @param offer the boons that the player must choose among, or pass, before anything else, or empty
 */
public record Game(Dungeon dungeon, int depth, int turn, List<Visit> visits, Hero hero, List<Boon> offer, Tally tally) {
    public Game {
        visits = List.copyOf(visits);
        offer = List.copyOf(offer);
    }

    public static Game start(Dungeon dungeon) {
        return start(dungeon, dungeon.usualHero());
    }

    public static Game start(Dungeon dungeon, HeroClass role) {
        int health = role.health(dungeon.difficulty().health());
        Hero hero = new Hero(health, "", role.boons(), List.of(), List.of(), List.of(), role);
        List<Visit> visits = List.of(Visit.arriving(dungeon.level(1).floor(), health));
        GameDraft game = new GameDraft(new Game(dungeon, 1, 0, visits, hero, List.of(), Tally.ZERO));
        Stairs.equip(game);
        return game.game();
    }

    /** A game that starts on a later floor of a dungeon of puzzles, which hand nothing on. */
    public static Game startAt(Dungeon puzzles, int depth) {
        GameDraft game = new GameDraft(start(puzzles));
        while (game.depth < depth) {
            Stairs.enter(game, game.depth + 1);
        }
        return game.game();
    }

    /** What a command leads to. It consults no dictionary: {@link Spellbook} does that before a word is cast. */
    public Outcome play(Command command) {
        return new CommandRunner(this).perform(command);
    }

    /** What a command would do to what is in view, or null if it would be refused or take no turn. */
    public @Nullable Step preview(Command command) {
        Action action = CommandCheck.refusal(this, command) == null ? CommandCheck.action(this, command) : null;
        return action == null ? null : Rules.preview(floor(), state(), action);
    }

    public Level level() {
        return dungeon.level(depth);
    }

    public Floor floor() {
        return level().floor();
    }

    public Visit visit() {
        return visits.get(depth - 1);
    }

    public State state() {
        return visit().state();
    }

    /** What the player can see and remember of this floor. */
    public View view() {
        return View.of(floor(), state(), visit().knowledge());
    }

    public int health() {
        return state().health();
    }

    public Status status() {
        if (state().dead()) {
            return Status.DEAD;
        }
        return state().escaped() && depth == dungeon.floors() ? Status.WON : Status.PLAYING;
    }

    /** The inscription or vault on a tile that the player has seen, unless it has been read or opened. */
    public @Nullable Feature unusedFeatureAt(int tile) {
        Feature feature = floor().featureAt(tile);
        return feature != null
                        && visit().knowledge().memory().knows(tile)
                        && !visit().used().contains(tile)
                ? feature
                : null;
    }

    /** Whether there is a floor above to go back to. A puzzle stands alone, so no stairs lead up from it or to it. */
    public boolean canAscend() {
        return depth > 1
                && !floor().puzzle()
                && !dungeon.level(depth - 1).floor().puzzle();
    }

    /** The health that the player has lost. */
    public int wounds() {
        return hero.maxHealth() - health();
    }

    /** Refuses, with an {@link IllegalArgumentException}, a game from outside that could not be played on from. */
    public Game requirePlayable() {
        if (depth < 1 || depth > visits.size()) {
            throw new IllegalArgumentException("the depth must be that of a floor that has been reached");
        }
        if (hero.maxHealth() < Math.max(1, health())) {
            throw new IllegalArgumentException("maxHealth must be at least 1, and no less than the player's health");
        }
        if (status() == Status.PLAYING && state().escaped() && offer.isEmpty()) {
            throw new IllegalArgumentException("the player is between floors with no boon on offer");
        }
        return this;
    }
}
