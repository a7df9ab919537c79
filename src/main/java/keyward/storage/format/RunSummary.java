package keyward.storage.format;

import keyward.content.heroes.HeroClass;
import keyward.content.heroes.Heroes;
import keyward.random.Seed;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Mode;
import keyward.run.Status;
import keyward.storage.BadFileException;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/** How a run stands, in brief. It comes first in a save, so that a list of saves need read no further. */
public record RunSummary(
        @Nullable Seed seed,
        @Nullable String daily,
        Status status,
        int depth,
        int turn,
        int score,
        int rank,
        HeroClass hero) {
    public static RunSummary of(Mode mode, Game game) {
        return new RunSummary(
                game.dungeon().seed(),
                mode.daily(),
                game.status(),
                game.depth(),
                game.turn(),
                game.tally().score(),
                game.dungeon().difficulty().rank(),
                game.hero().role());
    }

    public static RunSummary read(Node node) throws BadFileException {
        node.only("seed", "daily", "status", "depth", "turn", "score", "rank", "hero");
        Node hero = node.find("hero");
        return new RunSummary(
                node.parsed("seed", Seed::parse),
                RunHeader.date(node.find("daily")),
                node.get("status").oneOf(Status.values()),
                node.get("depth").whole(1, Dungeon.MAX_FLOORS),
                node.get("turn").whole(0, Codecs.MAX_COUNT),
                node.get("score").whole(0, Codecs.MAX_COUNT),
                node.count("rank", Codecs.MAX_COUNT, 0),
                hero == null ? Heroes.NONE : hero.oneOf(Heroes.WITH_NONE, HeroClass::id));
    }

    public JsonOut write(JsonOut out) {
        out.object("summary").optional("seed", seed).optional("daily", daily).put("status", status.id());
        return out.put("depth", depth)
                .put("turn", turn)
                .put("score", score)
                .put("rank", rank)
                .put("hero", hero.id())
                .end();
    }
}
