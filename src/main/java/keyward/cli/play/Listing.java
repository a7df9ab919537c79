package keyward.cli.play;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import keyward.run.Status;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.disk.FolderItem;
import keyward.storage.disk.SaveFolder;
import keyward.storage.format.RunHeader;
import keyward.storage.format.RunSummary;
import keyward.storage.format.Tags;
import keyward.ui.English;
import keyward.ui.Host;
import keyward.ui.Summary;
import org.jspecify.annotations.Nullable;

/**
 * One file in saves/, as the picker and {@code saves} list it.
 *
 * @param run null unless it is a saved run
 * @param outline likewise
 * @param floors 0 unless it is a dungeon file
 * @param fault null unless it could not be read
 */
record Listing(
        FolderItem item,
        @Nullable RunSummary run,
        RunHeader.@Nullable Outline outline,
        int floors,
        @Nullable BadFileException fault) {

    /** Unfinished runs, dungeon files, finished runs and then bad files. Runs are newest first. */
    static List<Listing> of(SaveFolder saves) throws BadFileException {
        return saves.itemsAndSamples().stream()
                .map(Listing::of)
                .filter(each -> !each.isRecording())
                .sorted(Comparator.comparingInt(Listing::group)
                        .thenComparing(each -> each.run == null ? each.name() : ""))
                .toList();
    }

    static Listing of(FolderItem item) {
        try {
            RunSummary run = item.summary();
            return run != null
                    ? new Listing(item, run, item.outline(), 0, null)
                    : new Listing(item, null, null, item.floors(), null);
        } catch (BadFileException e) {
            return new Listing(item, null, null, 0, e);
        }
    }

    private boolean isRecording() {
        return run == null && fault == null && floors == 0;
    }

    private int group() {
        if (run == null) {
            return fault == null ? 1 : 3;
        }
        return run.status() == Status.PLAYING ? 0 : 2;
    }

    Host.Entry.Kind kind(SaveFolder saves) {
        if (run != null) {
            return run.status() == Status.PLAYING ? Host.Entry.Kind.UNFINISHED : Host.Entry.Kind.FINISHED;
        }
        return saves.isOwn(item) ? Host.Entry.Kind.FILE : Host.Entry.Kind.SAMPLE;
    }

    String name() {
        return Printable.of(item.name());
    }

    String date() {
        return LocalDate.ofEpochDay(TimeUnit.MICROSECONDS.toDays(item.micros())).toString();
    }

    String label() {
        return outline == null ? "" : Objects.requireNonNullElse(outline.tags().label(), "");
    }

    /** What kind of run it is, as in {@code "Nearly had it", daily, by Ann}. */
    String about() {
        if (outline == null) {
            return "";
        }
        String terms = Summary.terms(outline.mode(), outline.dungeon());
        return Stream.of(
                        label().isEmpty() ? null : '"' + label() + '"',
                        terms.isEmpty() ? "standard" : terms,
                        outline.source() == null ? null : Printable.cut(outline.source(), Tags.LONGEST),
                        outline.tags().name() == null
                                ? null
                                : "by " + outline.tags().name())
                .filter(Objects::nonNull)
                .collect(Collectors.joining(", "));
    }

    String summary() {
        if (run == null) {
            return fault != null
                    ? "cannot be read"
                    : isRecording() ? "recording" : "dungeon, " + English.count(floors, "floor");
        }
        return about()
                + (run.seed() == null
                        ? ""
                        : ", seed " + Printable.cut(run.seed().text(), 16)) + ", floor " + run.depth() + ", turn "
                + run.turn() + ", " + run.status().id() + ", " + date();
    }
}
