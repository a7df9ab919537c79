package keyward.history;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import keyward.generation.Shape;
import keyward.rules.Cause;
import keyward.rules.Event;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Mode;
import keyward.run.Recording;
import keyward.run.Turn;
import org.jspecify.annotations.Nullable;

/** What happened in one run, gathered in one pass over its turns. */
public final class Chronicle {
    final Mode mode;
    final Game end;

    /** The turns in which a word was cast. */
    final List<Turn> casts = new ArrayList<>();

    /** The most monsters that other monsters slew in one turn. */
    int mostCrossfire;

    int falls;
    int passes;

    /** The deepest floor that was left with nothing slain on it, or 0. */
    int deepestSpared;

    private final Map<String, Integer> slain = new TreeMap<>();
    private final Set<Integer> bloodiedFloors = new TreeSet<>();

    public Chronicle(Recording run) {
        mode = run.mode();
        Game game = run.start();
        meet(game);
        for (int i = 0; i < run.length(); i++) {
            Turn turn = run.turn(i);
            note(turn);
            game = turn.after();
        }
        end = game;
    }

    private void meet(Game game) {
        game.view()
                .seen()
                .monsters()
                .forEach(monster -> slain.putIfAbsent(monster.kind().id(), 0));
    }

    private void note(Turn turn) {
        meet(turn.after());
        int depth = turn.before().depth();
        int crossfire = 0;
        for (Event event : turn.events()) {
            if (event instanceof Event.Slain death) {
                slain.merge(death.kind().id(), 1, Integer::sum);
                bloodiedFloors.add(depth);
                crossfire += death.cause() instanceof Cause.ByMonster ? 1 : 0;
            }
            falls += event instanceof Event.Fell ? 1 : 0;
        }
        mostCrossfire = Math.max(mostCrossfire, crossfire);
        passes += turn.command() == Command.Simple.PASS ? 1 : 0;
        if (turn.command() instanceof Command.Cast) {
            casts.add(turn);
        }
        if (!bloodiedFloors.contains(depth) && turn.clearedFloor()) {
            deepestSpared = depth;
        }
    }

    static Command.Cast cast(Turn turn) {
        return (Command.Cast) turn.command();
    }

    /** The first turn whose word scored most, or null if none was cast. */
    public @Nullable Turn bestCast() {
        return casts.stream().max(Comparator.comparingInt(Turn::wordPoints)).orElse(null);
    }

    public RunFacts facts() {
        Map<String, Integer> words = new LinkedHashMap<>();
        casts.forEach(turn -> words.merge(cast(turn).word(), turn.wordPoints(), Math::max));
        Shape shape = end.dungeon().shape();
        boolean earnsFeats = shape != null && shape.standard() && mode.rankable();
        List<String> feats = Stream.of(Feat.values())
                .filter(feat -> earnsFeats && feat.metIn(this))
                .map(Feat::id)
                .toList();
        return new RunFacts(end.tally().killer(), Counts.of(words), Counts.of(slain), feats, earnsFeats);
    }
}
