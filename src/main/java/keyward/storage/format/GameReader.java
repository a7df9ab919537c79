package keyward.storage.format;

import java.util.ArrayList;
import java.util.List;
import keyward.generation.TrueWord;
import keyward.run.Boon;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Hero;
import keyward.run.Status;
import keyward.run.Tally;
import keyward.run.Visit;
import keyward.storage.BadFileException;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/** Applies what {@link GameWriter} wrote, using no rules, and refuses a game that could not be played on from. */
public final class GameReader {
    /** Far more than any run counts to, and far from overflowing. */
    static final int MAX_COUNT = 1_000_000_000;

    static final int MAX_LETTERS = 64;

    /** Every floor and every vault of the largest dungeon gives a boon. */
    static final int MAX_BOONS = 12_000;

    private static final int MAX_OFFER = 5;

    private GameReader() {}

    static Game whole(Node node, Dungeon dungeon) throws BadFileException {
        return apply(node, Blank.game(dungeon));
    }

    static Game apply(Node patch, Game was) throws BadFileException {
        patch.only("turn", "floors", "depth", "offer", "hero", "tally");
        Game game = new Game(
                was.dungeon(),
                patch.count("depth", was.dungeon().floors(), was.depth()),
                patch.count("turn", MAX_COUNT, was.turn()),
                visits(patch.find("floors"), was),
                hero(patch.find("hero"), was.hero()),
                names(patch.find("offer"), Boon.values(), MAX_OFFER, was.offer()),
                tally(patch.find("tally"), was.tally()));
        if (game.depth() < 1 || game.depth() > game.visits().size()) {
            throw patch.bad("the depth must be that of a floor that has been reached");
        }
        if (game.hero().maxHealth() < Math.max(1, game.health())) {
            throw patch.bad("maxHealth must be at least 1, and no less than the player's health");
        }
        if (game.status() == Status.PLAYING
                && game.state().escaped()
                && game.offer().isEmpty()) {
            throw patch.bad("the player is between floors with no boon on offer");
        }
        return game;
    }

    private static List<Visit> visits(@Nullable Node patch, Game was) throws BadFileException {
        if (patch == null) {
            return was.visits();
        }
        @Nullable Visit[] byDepth = was.visits().toArray(new Visit[was.dungeon().floors()]);
        for (Node floor : patch.entries()) {
            int depth = Tiles.number(floor.key, 0, floor.key.length(), byDepth.length);
            if (depth < 1) {
                throw floor.is("is not a floor of this dungeon");
            }
            byDepth[depth - 1] = floor.isNull()
                    ? null
                    : new VisitReader(was.dungeon().level(depth).floor().grid()).apply(floor, Blank.visit(was, depth));
        }
        List<Visit> visits = new ArrayList<>();
        for (int i = 0; i < byDepth.length; i++) {
            Visit visit = byDepth[i];
            if (visit != null && visits.size() < i) {
                throw patch.bad("floor " + (visits.size() + 1) + " is missing");
            } else if (visit != null) {
                visits.add(visit);
            }
        }
        return visits;
    }

    private static Hero hero(@Nullable Node patch, Hero was) throws BadFileException {
        if (patch == null) {
            return was;
        }
        patch.only("maxHealth", "rack", "boons", "spent", "words");
        return new Hero(
                patch.count("maxHealth", MAX_BOONS, was.maxHealth()),
                letters(patch.find("rack"), was.rack()),
                names(patch.find("boons"), Boon.values(), MAX_BOONS, was.boons()),
                names(patch.find("spent"), Boon.values(), MAX_COUNT, was.spent()),
                names(patch.find("words"), TrueWord.values(), TrueWord.values().length, was.words()));
    }

    private static Tally tally(@Nullable Node patch, Tally was) throws BadFileException {
        if (patch == null) {
            return was;
        }
        patch.only("score", "kills", "words", "bestWord", "vaults", "parsBeaten", "killer");
        return new Tally(
                patch.count("score", MAX_COUNT, was.score()),
                patch.count("kills", MAX_COUNT, was.kills()),
                patch.count("words", MAX_COUNT, was.words()),
                letters(patch.find("bestWord"), was.bestWord()),
                patch.count("vaults", MAX_COUNT, was.vaults()),
                patch.count("parsBeaten", MAX_COUNT, was.parsBeaten()),
                letters(patch.find("killer"), was.killer()));
    }

    private static String letters(@Nullable Node node, String was) throws BadFileException {
        return node == null ? was : node.letters(0, MAX_LETTERS, "");
    }

    private static <E extends Enum<E>> List<E> names(@Nullable Node node, E[] choices, int most, List<E> was)
            throws BadFileException {
        if (node == null) {
            return was;
        }
        List<E> named = new ArrayList<>();
        for (Node item : node.items(most)) {
            named.add(item.oneOf(choices));
        }
        return named;
    }
}
