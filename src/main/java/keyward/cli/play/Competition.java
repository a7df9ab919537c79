package keyward.cli.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keyward.generation.Difficulty;
import keyward.random.Seed;
import keyward.rules.Rules;
import keyward.run.Dungeon;
import keyward.run.Mark;
import keyward.run.Mode;
import keyward.run.Status;
import keyward.storage.format.History;
import keyward.storage.format.ReplayCheck;
import keyward.storage.format.RunHeader;
import keyward.storage.format.RunSummary;
import keyward.ui.Summary;
import keyward.ui.text.Table;
import org.jspecify.annotations.Nullable;

/** Runs that have been handed in: each is verified, and placed among those in the same dungeon on the same terms. */
final class Competition {

    /** What runs must share to be compared. The floors are known by their IDs. */
    private record Group(List<String> floors, Difficulty difficulty, String terms) {}

    /**
     * One file's run.
     *
     * @param faults why it does not count in its group; empty if it does
     * @param unranked why its dungeon is not the ranked game; empty if it is
     */
    private record Entry(
            String file,
            @Nullable String name,
            RunSummary run,
            String terms,
            boolean verified,
            List<String> faults,
            String unranked) {
        boolean counts() {
            return faults.isEmpty();
        }
    }

    /** @param place null if the run does not count */
    private record Row(@Nullable Integer place, Entry entry) {}

    private static final Comparator<Entry> BEST_FIRST =
            Comparator.comparing((Entry entry) -> !entry.counts()).thenComparing(Entry::run, ScoreTable.BEST_FIRST);

    private final Map<Group, List<Entry>> groups = new LinkedHashMap<>();
    private final Map<Group, String> titles = new HashMap<>();
    /** The file that counts for each run, so that one handed in twice is placed once. */
    private final Map<String, String> counted = new HashMap<>();

    /** Adds a file's run, and says whether it was verified. */
    boolean add(String file, ReplayCheck check) {
        History history = check.history();
        RunHeader header = history.header();
        Dungeon dungeon = header.start().dungeon();
        List<String> faults = faults(check);
        String first = faults.isEmpty() ? counted.putIfAbsent(header.id(), file) : null;
        if (first != null) {
            faults.add("it is the same run as " + first);
        }
        List<String> floors = IntStream.rangeClosed(1, dungeon.floors())
                .mapToObj(depth -> dungeon.level(depth).floor().id())
                .toList();
        Group group = new Group(floors, dungeon.difficulty(), Summary.terms(Mode.ORDINARY, dungeon));
        titles.putIfAbsent(group, title(header, group));
        groups.computeIfAbsent(group, key -> new ArrayList<>())
                .add(new Entry(
                        file,
                        header.tags().name(),
                        RunSummary.of(header.mode(), history.current()),
                        Summary.terms(header.mode(), dungeon),
                        check.passed(),
                        faults,
                        Summary.whyUnranked(Mode.ORDINARY, dungeon)));
        return check.passed();
    }

    private static List<String> faults(ReplayCheck check) {
        History history = check.history();
        List<String> faults = new ArrayList<>();
        if (!check.passed()) {
            faults.add(check.finding().replaceFirst("\\.$", ""));
        } else if (history.header().rules() != Rules.VERSION) {
            faults.add("it began under other rules, so its start cannot be checked");
        }
        if (history.header().skipped() > 0) {
            faults.add("its first turns were not kept, so they cannot be checked");
        }
        if (history.current().status() == Status.PLAYING) {
            faults.add("it is not finished");
        }
        Mode mode = Ranking.hasOtherFloors(history.start().dungeon())
                ? history.mode().with(Mark.OTHER_FLOORS)
                : history.mode();
        mode.marks().stream().map(Mark::whyUnranked).filter(Objects::nonNull).forEach(faults::add);
        return faults;
    }

    private static String title(RunHeader header, Group group) {
        Seed seed = Summary.seed(header.start().dungeon());
        return (seed != null ? "Seed " + seed : "Dungeon " + Objects.requireNonNullElse(header.source(), "file")) + " ("
                + (group.terms().isEmpty() ? "standard" : group.terms()) + "), first floor "
                + group.floors().get(0);
    }

    /** Runs with the same score in as many turns share a place. */
    private static List<Row> placed(List<Entry> entries) {
        List<Row> rows = new ArrayList<>();
        for (Entry entry : entries.stream().sorted(BEST_FIRST).toList()) {
            Row above = rows.isEmpty() ? null : rows.get(rows.size() - 1);
            Integer place = above != null && BEST_FIRST.compare(above.entry(), entry) == 0
                    ? above.place()
                    : Integer.valueOf(rows.size() + 1);
            rows.add(new Row(entry.counts() ? place : null, entry));
        }
        return rows;
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        groups.forEach((group, entries) -> {
            Table table = new Table("#", "name", "score", "end", "floor", "turns", "file", "notes");
            for (Row row : placed(entries)) {
                Entry entry = row.entry();
                RunSummary run = entry.run();
                table.add(
                        row.place() == null ? "-" : row.place(),
                        entry.name() == null ? "-" : entry.name(),
                        run.score(),
                        run.status().id(),
                        run.depth(),
                        run.turn(),
                        entry.file(),
                        entry.counts() ? entry.terms() : "does not count: " + String.join("; ", entry.faults()));
            }
            if (!lines.isEmpty()) {
                lines.add("");
            }
            lines.add(Objects.requireNonNull(titles.get(group)));
            lines.addAll(table.lines());
        });
        return lines;
    }

    List<String> jsonLines() {
        List<String> lines = new ArrayList<>();
        int group = 0;
        for (List<Entry> entries : groups.values()) {
            group++;
            for (Row row : placed(entries)) {
                Entry entry = row.entry();
                String why = Stream.concat(entry.faults().stream(), Stream.of(entry.unranked()))
                        .filter(reason -> !reason.isEmpty())
                        .collect(Collectors.joining("; "));
                lines.add(ScoreTable.json(entry.run(), entry.terms(), why.isEmpty() ? null : why)
                        .put("name", entry.name())
                        .put("verified", entry.verified())
                        .put("file", entry.file())
                        .put("group", group)
                        .raw("place", String.valueOf(row.place()))
                        .end()
                        .toString());
            }
        }
        return lines;
    }
}
