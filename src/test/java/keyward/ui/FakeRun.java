package keyward.ui;

import java.util.ArrayList;
import java.util.List;
import keyward.history.News;
import keyward.run.Game;
import keyward.run.Mode;
import keyward.run.Recording;
import keyward.run.Run;
import keyward.run.Turn;
import keyward.run.TurnList;

/** A run that is kept in memory. */
public final class FakeRun implements OpenRun {
    public final List<Turn> recorded = new ArrayList<>();
    public String trouble;
    public Recording ghost;
    public boolean closed;
    private String label = "";
    private final Run run;
    private final Game start;
    public News news = News.NONE;

    public FakeRun(Mode mode, Game game) {
        run = new Run(mode, game);
        start = game;
    }

    public FakeRun(Game game) {
        this(Mode.ORDINARY, game);
    }

    /** The text of each command recorded. */
    public List<String> commands() {
        return recorded.stream().map(turn -> turn.command().text()).toList();
    }

    @Override
    public Run run() {
        return run;
    }

    @Override
    public String name() {
        return "test";
    }

    @Override
    public String restartCommand() {
        return "keyward --seed " + run.game().dungeon().seed();
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public void label(String text) {
        label = text;
    }

    @Override
    public void begin() {}

    @Override
    public void record(Turn turn) {
        recorded.add(turn);
    }

    @Override
    public String trouble() {
        return trouble;
    }

    @Override
    public Recording ghost() {
        return ghost;
    }

    @Override
    public void close() {
        closed = true;
    }

    @Override
    public News news() {
        return news;
    }

    @Override
    public Recording recording() {
        return new TurnList(run.mode(), start, recorded);
    }
}
