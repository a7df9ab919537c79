package keyward.run;

import java.util.HexFormat;
import java.util.List;
import keyward.random.Rng;
import keyward.rules.Monster;
import keyward.rules.Rune;

/** Hashes a game by its names and numbers alone, so that the result is the same in every process. */
final class GameHash {
    private long hash;

    private GameHash() {}

    static String of(Game game) {
        GameHash sum = new GameHash().add(game.floor().hash()).add(game.depth()).add(game.turn());
        for (Visit visit : game.visits()) {
            sum.add(visit);
        }
        Hero hero = game.hero();
        sum.add(hero.maxHealth())
                .add(hero.rack())
                .add(hero.boons())
                .add(hero.spent())
                .add(hero.words());
        Tally tally = game.tally();
        sum.add(game.offer())
                .add(tally.score())
                .add(tally.kills())
                .add(tally.words())
                .add(tally.bestWord());
        sum.add(tally.vaults()).add(tally.parsBeaten()).add(tally.killer());
        return HexFormat.of().toHexDigits(sum.hash);
    }

    private void add(Visit visit) {
        add(visit.state().positionHash())
                .add(visit.state().turn())
                .add(visit.damage())
                .add(visit.cleared() ? 1 : 0);
        add(visit.knowledge().memory().hash());
        for (Rune rune : visit.knowledge().runes()) {
            add(rune.tile()).add(rune.letter());
        }
        for (Monster sleeper : visit.knowledge().sleepers()) {
            add(sleeper.tile()).add(sleeper.kind().letter());
        }
        for (int tile : visit.used()) {
            add(-tile);
        }
    }

    private GameHash add(List<? extends Enum<?>> names) {
        for (Enum<?> name : names) {
            add(name.name());
        }
        return add(names.size());
    }

    private GameHash add(long value) {
        hash = Rng.fold(hash, value);
        return this;
    }

    private GameHash add(String text) {
        hash = Rng.fold(hash, text);
        return this;
    }
}
