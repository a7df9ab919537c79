package keyward.ui.plain;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keyward.history.Career;
import keyward.run.Recording;
import keyward.run.Run;
import keyward.run.Turn;
import keyward.ui.English;
import keyward.ui.Host;
import keyward.ui.history.DepthChart;
import keyward.ui.history.Page;
import keyward.ui.history.Topic;

/** The past by ear: this run's latest turns, the player's history, and the turns behind one of its rows. */
final class Recall {
    private static final int LOGGED = 5;
    private static final int MOST_LOGGED = 100;
    private static final int ROWS = 10;
    private static final int REPLAYED = 6;

    private final Host host;

    /** The rows of the page that was last heard. */
    private List<Page.Row> rows = List.of();

    Recall(Host host) {
        this.host = host;
    }

    /** The latest turns in which something happened. */
    static Answer log(Run run, String count) {
        int most = count.isEmpty() ? LOGGED : number(count);
        if (most < 1 || most > MOST_LOGGED) {
            return Answer.error("Add a number of turns from 1 to " + MOST_LOGGED + ", as in: log 10.");
        }
        List<Turn> turns = run.recent().stream()
                .filter(turn -> !Plain.narrate(turn).isEmpty())
                .toList();
        return Answer.of(
                turns.isEmpty()
                        ? List.of("Nothing has happened lately.")
                        : turns.stream()
                                .skip(Math.max(0, turns.size() - most))
                                .map(Plain::recount)
                                .toList());
    }

    private static int number(String text) {
        return text.matches("[0-9]{1,6}") ? Integer.parseInt(text) : 0;
    }

    /** An overview, or ten rows of a page, as in {@code lexicon} or {@code lexicon 11}. */
    Answer history(String request) {
        String[] words = Phrase.split(request);
        String usage = "For a page, type history and its name: " + Topic.names() + ".";
        int first = words[1].isEmpty() ? 1 : number(words[1]);
        try {
            Career career = host.career();
            if (request.isEmpty()) {
                List<String> lines =
                        new ArrayList<>(List.of(Topic.HEROES.page(career, 0).summary()));
                if (!career.runs().isEmpty()) {
                    lines.add(DepthChart.of(career, DepthChart.MARGIN + ROWS).sentence());
                }
                Stream.of(Topic.LEXICON, Topic.BESTIARY, Topic.FEATS)
                        .forEach(topic -> lines.add(topic.page(career, 0).summary()));
                lines.add(usage);
                return Answer.of(lines);
            }
            return first < 1 ? Answer.error(usage) : page(Topic.parse(words[0]), career, first);
        } catch (Host.Unavailable | IllegalArgumentException e) {
            return Answer.error(English.capital(String.valueOf(e.getMessage())));
        }
    }

    private Answer page(Topic topic, Career career, int first) {
        Page page = topic.page(career, Integer.MAX_VALUE);
        rows = page.rows();
        List<String> lines = new ArrayList<>(List.of(page.summary()));
        for (int row = first; row < first + ROWS && row <= rows.size(); row++) {
            lines.add(row + ": " + rows.get(row - 1).sentence().get());
        }
        if (first + ROWS <= rows.size()) {
            lines.add("For more, type: history " + topic.id() + " " + (first + ROWS));
        }
        if (first == 1 && rows.stream().anyMatch(row -> row.run() != null)) {
            lines.add("To hear the turns behind a row, type replay and its number.");
        }
        return Answer.of(lines);
    }

    /** The turns that led up to a row's moment, or to its run's end. With a turn's number after the row's, those from there. */
    Answer replay(String request) {
        String[] words = Phrase.split(request);
        int number = number(words[0]);
        if (number < 1 || number > rows.size()) {
            return Answer.error("Hear a page of history first, and add a row's number, as in: replay 1.");
        }
        Page.Row row = rows.get(number - 1);
        if (row.run() == null) {
            return Answer.error("That row has no run yet.");
        }
        try {
            Recording recording = host.replay(row.run());
            int moment = row.find(recording);
            int from = number(words[1]) > 0
                    ? number(words[1]) - 1
                    : Math.max(0, (moment < 0 ? recording.length() : moment + 1) - REPLAYED);
            int to = Math.min(recording.length(), from + REPLAYED);
            List<String> lines = new ArrayList<>(IntStream.range(from, to)
                    .mapToObj(recording::turn)
                    .map(Plain::recount)
                    .toList());
            lines.add(
                    to < recording.length()
                            ? "To go on, type: replay " + number + " " + (to + 1)
                            : "That is the end. For the start, type: replay " + number + " 1");
            return Answer.of(lines);
        } catch (Host.Unavailable e) {
            return Answer.error(English.capital(String.valueOf(e.getMessage())));
        }
    }
}
