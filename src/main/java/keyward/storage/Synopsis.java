package keyward.storage;

import keyward.generation.Shape;
import keyward.random.Seed;
import keyward.run.Game;
import keyward.run.Status;
import org.jspecify.annotations.Nullable;

/** How a run stands, in brief. It comes first in a save, so that a list of saves need read no further. */
public record Synopsis(@Nullable Seed seed, @Nullable String daily, Status status, int depth, int turn, int score) {
    public static Synopsis of(History history) {
        Game game = history.current();
        return new Synopsis(
                game.dungeon().seed(),
                history.mode().daily(),
                game.status(),
                game.depth(),
                game.turn(),
                game.tally().score());
    }

    static Synopsis read(Node node) throws BadFileException {
        node.only("seed", "daily", "status", "depth", "turn", "score");
        return new Synopsis(
                node.parsed("seed", Seed::parse),
                Heading.date(node.find("daily")),
                node.get("status").oneOf(Status.values()),
                node.get("depth").whole(1, Shape.MAX_FLOORS),
                node.get("turn").whole(0, GameReader.MAX_COUNT),
                node.get("score").whole(0, GameReader.MAX_COUNT));
    }

    JsonOut write(JsonOut out) {
        out.object("summary").optional("seed", seed).optional("daily", daily).put("status", status.id());
        return out.put("depth", depth).put("turn", turn).put("score", score).end();
    }
}
