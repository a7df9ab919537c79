package keyward.ui;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import keyward.grid.Move;
import keyward.grid.Terrain;
import keyward.grid.TileMap;
import keyward.rules.Floor;
import keyward.rules.Monster;
import keyward.rules.Mood;
import keyward.run.Casting;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Refusal;
import keyward.run.Spellbook;
import keyward.run.Travel;
import keyward.solver.View;
import keyward.spell.Rack;
import keyward.spell.Snag;
import org.jspecify.annotations.Nullable;

/** Says why something did not happen, or stopped. */
public final class Reasons {
    static final String LOCKED = "The door is locked. Find the key.";

    private Reasons() {}

    static String barred(Floor floor) {
        return "The door stays barred while the " + Describer.boss(floor) + " lives.";
    }

    public static String refused(Refusal refusal, Game game, Command command) {
        return switch (refusal) {
            case OVER -> game.floor().puzzle() ? "This try is over. Undo, or restart." : "This run is over.";
            case MUST_CHOOSE -> "Choose a boon first.";
            case NOT_OFFERED -> game.offer().isEmpty() ? "No boon is on offer." : "That boon is not on offer.";
            case NO_NEED_TO_SWAP -> "You have room for that boon, and need give up none.";
            case BLOCKED -> blocked(game, command);
            case NO_SUCH_BOON -> "You do not have that boon.";
            case NO_USES_LEFT -> "No uses left until the next floor.";
            case NO_TARGET -> noTarget(game, command);
            case TOO_SHORT -> "A word needs " + Casting.caster(game).shortestWord() + " letters or more.";
            case TOO_LONG ->
                "Your boons allow no word of over " + Casting.caster(game).longestWord() + " letters.";
            case NOT_IN_RACK ->
                command instanceof Command.Cast cast ? unspelt(game, cast) : "Your rack lacks that letter.";
            case ALREADY_CAST -> "You have cast that word in this run. Each works only once.";
            case NOT_A_WORD -> "That is not in the dictionary.";
            case UNHURT -> "You are not hurt.";
            case NOT_ON_ARRIVAL_TILE -> "You can go up only from the tile where you arrived.";
            case NO_FLOOR_ABOVE -> "There is no floor above this one.";
            case DOOR_SHUT -> doorShut(game);
            case NOT_A_PUZZLE -> "Only a puzzle can be restarted.";
            case NOT_PRACTICE -> "Undo and hints are for practice runs: use --practice, or New run in the menu.";
            case NOTHING_TO_UNDO -> "There is nothing more to undo.";
        };
    }

    private static String blocked(Game game, Command command) {
        View view = game.view();
        int tile = view.plane().next(view.player(), command instanceof Command.Go go ? go.move() : Move.WAIT);
        Monster monster = view.monsterAt(tile);
        if (monster != null) {
            return "The " + monster.kind().id() + " is " + Describer.intent(monster) + " and cannot be hurt.";
        }
        return view.terrain(tile) == Terrain.CHASM ? "A chasm is in the way." : "A wall is in the way.";
    }

    private static String noTarget(Game game, Command command) {
        if (command instanceof Command.Cast cast) {
            return game.hero().trueWord(cast.word()) == null ? unspelt(game, cast) : "It would do nothing here.";
        }
        return command instanceof Command.Use use ? use.boon().whyNot() : "That would do nothing here.";
    }

    /** Why the last letter of the start of a word cannot be had, whatever follows it. */
    static String deadEnd(Game game, String start) {
        Snag snag = Snag.of(
                game.floor().grid(), game.view().seen(), Casting.caster(game).midWord(), start);
        // The word may yet grow long enough for a monster that ignores short ones, so that is not the reason.
        return snag instanceof Snag.Unheeded unheeded && !unheeded.monster().immune()
                ? "Neither your rack nor a monster in reach has " + English.upper(start.substring(start.length() - 1))
                        + " for that place."
                : snagged(game, snag);
    }

    /** Why a word's letters cannot be had. */
    private static String unspelt(Game game, Command.Cast cast) {
        String rack = game.hero().rack();
        if (game.hero().trueWord(cast.word()) != null) {
            return lacks(rack, Rack.missing(rack, cast.word()));
        }
        if (!cast.thread().isEmpty()) {
            return "That thread does not fit the word and the monsters.";
        }
        return snagged(game, Snag.of(game.floor().grid(), game.view().seen(), Casting.caster(game), cast.word()));
    }

    private static String snagged(Game game, Snag snag) {
        if (snag instanceof Snag.Lacks lacks) {
            return lacks(game.hero().rack(), lacks.letters());
        }
        if (snag instanceof Snag.TooFar far) {
            String where = far.after() == null ? " away" : " past the " + Describer.pieceName(far.after());
            return "The " + Describer.pieceName(far.monster()) + " is " + far.distance() + where + ", so "
                    + Character.toUpperCase(far.monster().letter()) + " must be " + English.ordinal(far.earliest())
                    + " or later.";
        }
        if (snag instanceof Snag.CutOff cut) {
            return cut.silencer() == null
                    ? cutOff(game, "No thread can reach the " + Describer.pieceName(cut.monster()) + " from here.")
                    : "The " + cut.silencer().kind().id() + " silences the "
                            + cut.monster().kind().id() + ".";
        }
        if (snag instanceof Snag.Unheeded unheeded) {
            Monster monster = unheeded.monster();
            return "The " + monster.kind().id()
                    + (monster.immune()
                            ? " is " + Describer.intent(monster) + ", and lends no letter."
                            : " ignores words of under " + monster.kind().shortestWord() + " letters.");
        }
        List<String> letters = Spellbook.targets(game).monsters().stream()
                .map(monster -> English.upper(String.valueOf(monster.letter())))
                .distinct()
                .toList();
        return letters.isEmpty()
                ? noTarget(game)
                : "It strikes nothing: a word needs a monster's letter (" + String.join(", ", letters) + ").";
    }

    static String noTarget(Game game) {
        return game.view().seen().monsters().isEmpty()
                ? "No monster is in view to strike."
                : cutOff(game, "No monster in view can lend its letter.");
    }

    /** The ground under the player, if that is what stops every thread, or else another reason. */
    private static String cutOff(Game game, String otherwise) {
        Terrain ground = game.floor().grid().terrain(game.state().player());
        return ground.has(Terrain.Trait.CUTS_THREADS)
                ? "You stand on " + ground.id() + ", where no thread starts."
                : otherwise;
    }

    private static String lacks(String rack, String missing) {
        List<String> letters = new ArrayList<>();
        for (String letter : Describer.sorted(missing).split("", 0)) {
            letters.add(
                    Describer.sorted(rack).contains(letter) || letters.contains(letter) ? "another " + letter : letter);
        }
        return "Your rack lacks " + English.list(letters) + ".";
    }

    private static String doorShut(Game game) {
        if (game.state().player() != game.floor().door()) {
            return "You are not at the door.";
        }
        return game.state().hasKey() ? barred(game.floor()) : LOCKED;
    }

    /** Null where the turn's own messages already say why. */
    public static @Nullable String stopped(Travel.Stop stop, Game game) {
        return switch (stop) {
            case ARRIVED, DISCOVERY, OMEN -> null;
            case DANGER -> "Stopped: the next step would hurt.";
            case TRAP -> "Stopped: after the next step you could not avoid a hit.";
            case FULL_RACK -> "There are letters in the way, and taking them may push others off your rack.";
            case MONSTER -> "Stopped: " + sighting(game.view()) + ".";
            case NO_WAY -> "You know of no safe way there.";
            case EXPLORED -> explored(game);
            case JUNCTION -> "Stopped: the way changes here.";
            case FAR_ENOUGH -> "Stopped after a long walk.";
        };
    }

    private static String sighting(View view) {
        List<Monster> monsters = Describer.monsters(view);
        // The nearest is not always the cause: it may have been asleep in view all along.
        Monster first = monsters.stream()
                .min(Comparator.comparing((Monster monster) -> monster.mood() != Mood.AIMING)
                        .thenComparing(monster -> monster.mood() == Mood.ASLEEP))
                .orElseThrow();
        if (first.mood() == Mood.ASLEEP && monsters.size() > 1) {
            return "there are sleepers in view";
        }
        return (first.kind().boss()
                        ? "the " + first.kind().id()
                        : English.a(first.kind().id()))
                + (first.mood() == Mood.ASLEEP
                        ? (first.immune() ? " stands in view" : " is asleep")
                        : first.mood() == Mood.AIMING ? " is aiming" : " is near");
    }

    private static String explored(Game game) {
        boolean keyWaits = game.view().key() != TileMap.NOWHERE;
        boolean lettersWait =
                Landmark.known(game).stream().anyMatch(landmark -> Travel.overflows(game, landmark.tile()));
        return "Nothing more to explore safely."
                + (lettersWait ? " Letters are left that your rack has no room for." : "")
                + (keyWaits ? " The key is waiting." : "")
                + (game.state().bosses() > 0 ? " " + barred(game.floor()) : "");
    }
}
