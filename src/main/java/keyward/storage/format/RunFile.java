package keyward.storage.format;

import java.util.ArrayList;
import java.util.List;
import keyward.run.Game;
import keyward.storage.BadFileException;
import keyward.storage.json.JsonIn;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;

/** The text of a run: a save, which is one JSON object, or a recording, which is a header and then a line a turn. */
public final class RunFile {
    /** How a save that this game wrote ends. */
    public static final String ENDING = "\n]}\n";

    private RunFile() {}

    public static boolean isRun(Node first) throws BadFileException {
        return (first.mention("start") != null && first.mention("dungeon") != null) || first.mention("summary") != null;
    }

    public static boolean isSave(Node first) throws BadFileException {
        return first.mention(JsonIn.TURNS) != null || first.mention("summary") != null;
    }

    /** The run in a text whose first value has been read. */
    public static History parse(Node first, JsonIn rest, String text) throws BadFileException {
        return addTurns(new History(RunHeader.read(first)), first, rest, text);
    }

    public static History addTurns(History history, Node first, JsonIn rest, String text) throws BadFileException {
        if (!isSave(first)) {
            List<String> lines = text.strip().lines().toList();
            readLines(history, lines.subList(1, lines.size()), first.key);
            return history;
        }
        rest.requireEnd();
        RunSummary.read(first.get("summary"));
        first.get(JsonIn.TURNS).items(0);
        Game current = GameJson.read(first, "current", history.start().dungeon());
        JsonIn turns = new JsonIn(text, first.key);
        turns.seek(JsonIn.TURNS);
        turns.enterList();
        while (turns.hasNext()) {
            history.read(turns.next(label(first.key, history)));
        }
        if (!current.equals(history.current())) {
            throw first.get("current").is("is not the game that the turns lead to");
        }
        return history;
    }

    /** Adds a turn for each line. The last one may have been cut short by a crash, and is then passed over. */
    public static void readLines(History history, List<String> lines, Object file) throws BadFileException {
        for (int i = 0; i < lines.size(); i++) {
            Node turn;
            try {
                turn = lines.get(i).isBlank() ? null : JsonIn.parse(lines.get(i), label(file, history));
            } catch (BadFileException e) {
                if (i < lines.size() - 1) {
                    throw e;
                }
                return;
            }
            if (turn != null && !isEnd(turn)) {
                history.read(turn);
            }
        }
    }

    /** Whether a line is the one that ends a recording. */
    public static boolean isEnd(Node line) throws BadFileException {
        return line.flag("end", false);
    }

    public static String label(Object file, History history) {
        return file + ": turn " + (history.total() + 1);
    }

    /** A save's text, in pieces. Each turn has a line to itself. */
    public static List<String> parts(History.Snapshot run) {
        JsonOut out = JsonOut.compact().object(null).put(Format.FIELD, Format.VERSION);
        run.header().write(RunSummary.of(run.header().mode(), run.current()).write(out));
        GameJson.write(out, "current", run.current());
        List<String> parts = new ArrayList<>(List.of(out.list(JsonIn.TURNS).toString()));
        for (String line : run.lines()) {
            parts.add(parts.size() == 1 ? "\n" : ",\n");
            parts.add(line);
        }
        parts.add(ENDING);
        return parts;
    }
}
