package keyward.storage.format;

import java.util.BitSet;
import java.util.List;
import keyward.rules.Grid;
import keyward.rules.Knowledge;
import keyward.rules.Memory;
import keyward.rules.Monster;
import keyward.rules.Plane;
import keyward.rules.Rune;
import keyward.rules.State;
import keyward.run.Game;
import keyward.run.Hero;
import keyward.run.Tally;
import keyward.run.Visit;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Patch;

/** Writes how one game differs from another. What the two share is passed over without being looked into. */
@SuppressWarnings("ReferenceEquality") // The same object is the cheapest proof that nothing changed.
final class GameWriter {
    private GameWriter() {}

    static void whole(JsonOut out, String name, Game game) {
        change(out, name, Blank.game(game.dungeon()), game);
    }

    static void change(JsonOut out, String name, Game was, Game now) {
        Patch game = new Patch(out.object(name));
        game.put("depth", was.depth(), now.depth());
        game.put("turn", was.turn(), now.turn());
        game.put("offer", was.offer(), now.offer());
        if (was.hero() != now.hero()) {
            hero(game.inside("hero"), was.hero(), now.hero());
        }
        if (was.tally() != now.tally()) {
            tally(game.inside("tally"), was.tally(), now.tally());
        }
        Patch floors = game.inside("floors");
        for (int depth = 1; depth <= now.visits().size(); depth++) {
            Visit old = Blank.visit(was, depth);
            Visit visit = now.visits().get(depth - 1);
            if (old != visit) {
                visit(
                        floors.inside(Integer.toString(depth)),
                        now.dungeon().level(depth).floor().grid(),
                        old,
                        visit);
            }
        }
        for (int depth = now.visits().size() + 1; depth <= was.visits().size(); depth++) {
            floors.remove(Integer.toString(depth));
        }
        floors.end();
        out.end();
    }

    private static void hero(Patch patch, Hero was, Hero now) {
        patch.put("maxHealth", was.maxHealth(), now.maxHealth());
        patch.put("rack", was.rack(), now.rack());
        patch.put("boons", was.boons(), now.boons());
        patch.put("spent", was.spent(), now.spent());
        patch.put("words", was.words(), now.words());
        patch.end();
    }

    private static void tally(Patch patch, Tally was, Tally now) {
        patch.put("score", was.score(), now.score());
        patch.put("kills", was.kills(), now.kills());
        patch.put("words", was.words(), now.words());
        patch.put("bestWord", was.bestWord(), now.bestWord());
        patch.put("vaults", was.vaults(), now.vaults());
        patch.put("parsBeaten", was.parsBeaten(), now.parsBeaten());
        patch.put("killer", was.killer(), now.killer());
        patch.end();
    }

    private static void visit(Patch patch, Grid grid, Visit was, Visit now) {
        state(patch, grid, was.state(), now.state());
        Knowledge knew = was.knowledge();
        Knowledge knows = now.knowledge();
        if (knew.memory() != knows.memory()) {
            seen(patch.inside("seen"), grid, knew.memory(), knows.memory());
        }
        pieces(patch.inside("seenRunes"), grid, knew.runes(), knows.runes());
        pieces(patch.inside("sleepers"), grid, knew.sleepers(), knows.sleepers());
        if (!was.used().equals(now.used())) {
            JsonOut used = patch.out().list("used");
            for (int tile : now.used()) {
                used.put(null, Tiles.text(grid, tile));
            }
            used.end();
        }
        patch.put("damage", was.damage(), now.damage());
        patch.put("cleared", was.cleared(), now.cleared());
        patch.end();
    }

    private static void state(Patch patch, Grid grid, State was, State now) {
        tile(patch, "player", grid, was.player(), now.player());
        patch.put("health", was.health(), now.health());
        patch.put("turn", was.turn(), now.turn());
        patch.put("hasKey", was.hasKey(), now.hasKey());
        patch.put("escaped", was.escaped(), now.escaped());
        patch.put("wardens", was.wardens(), now.wardens());
        patch.put("ward", was.ward(), now.ward());
        tile(patch, "omen", grid, was.omen(), now.omen());
        pieces(patch.inside("monsters"), grid, was.monsters(), now.monsters());
        pieces(patch.inside("runes"), grid, was.runes(), now.runes());
    }

    private static void tile(Patch patch, String name, Grid grid, int was, int now) {
        if (was != now) {
            patch.out().put(name, now == Plane.NOWHERE ? null : Tiles.text(grid, now));
        }
    }

    private static void seen(Patch patch, Grid grid, Memory was, Memory now) {
        BitSet tiles = now.tiles();
        BitSet changed = was.tiles();
        changed.xor(tiles);
        for (int tile = changed.nextSetBit(0); tile >= 0; tile = changed.nextSetBit(grid.tile(0, grid.y(tile) + 1))) {
            patch.out().put(Integer.toString(grid.y(tile)), Tiles.spans(grid, tiles, grid.y(tile)));
        }
        patch.end();
    }

    /** Walks two lists of monsters or runes side by side. Both are in reading order. */
    private static void pieces(Patch patch, Grid grid, List<? extends Record> was, List<? extends Record> now) {
        for (int i = 0, j = 0; i < was.size() || j < now.size(); ) {
            Record old = i < was.size() ? was.get(i) : null;
            Record piece = j < now.size() ? now.get(j) : null;
            int oldTile = old == null ? Integer.MAX_VALUE : tileOf(old);
            int tile = piece == null ? Integer.MAX_VALUE : tileOf(piece);
            if (piece == null || oldTile < tile) {
                patch.remove(Tiles.text(grid, oldTile));
            } else if (old == null || tile < oldTile || !alike(old, piece)) {
                piece(patch.out(), grid, piece);
            }
            i += oldTile <= tile ? 1 : 0;
            j += tile <= oldTile ? 1 : 0;
        }
        patch.end();
    }

    private static int tileOf(Record piece) {
        return piece instanceof Monster monster ? monster.tile() : ((Rune) piece).tile();
    }

    /** A record's own {@code equals} is linked on first use, which would hold up the first turn. */
    private static boolean alike(Record one, Record other) {
        if (one instanceof Monster a && other instanceof Monster b) {
            return a.kind() == b.kind()
                    && a.health() == b.health()
                    && a.mood() == b.mood()
                    && a.timer() == b.timer()
                    && a.aim() == b.aim()
                    && a.count() == b.count()
                    && a.summoned() == b.summoned();
        }
        return ((Rune) one).letter() == ((Rune) other).letter();
    }

    /** A monster is a list, which a patch replaces whole: kind, health, mood, and then any rarer parts. */
    private static void piece(JsonOut out, Grid grid, Record piece) {
        String tile = Tiles.text(grid, tileOf(piece));
        if (!(piece instanceof Monster monster)) {
            out.put(tile, String.valueOf(((Rune) piece).letter()));
            return;
        }
        out.list(tile).put(null, monster.kind().id()).put(null, monster.health());
        out.put(null, JsonOut.word(monster.mood()));
        Patch rare = new Patch(out).inside(null);
        rare.put("timer", 0, monster.timer());
        tile(rare, "aim", grid, Plane.NOWHERE, monster.aim());
        rare.put("count", 0, monster.count());
        rare.put("summoned", false, monster.summoned());
        rare.end();
        out.end();
    }
}
