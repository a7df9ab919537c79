package keyward.cli.play;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import keyward.run.Status;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.disk.SaveFolder;
import keyward.storage.format.RunSummary;
import keyward.ui.English;
import org.jspecify.annotations.Nullable;

/**
 * One file in saves/, as the picker and {@code saves} list it.
 *
 * @param run null unless it is a saved run
 * @param floors 0 unless it is a dungeon file
 * @param fault null unless it could not be read
 */
record Listing(
        SaveFolder.Item item,
        @Nullable RunSummary run,
        int floors,
        @Nullable BadFileException fault) {
    /** Unfinished runs, dungeon files, finished runs and then bad files. Runs are newest first. */
    static List<Listing> of(SaveFolder saves) throws BadFileException {
        List<Listing> listings = new ArrayList<>();
        for (SaveFolder.Item item : saves.itemsAndSamples()) {
            try {
                RunSummary run = item.summary();
                int floors = run == null ? item.floors() : 0;
                if (run != null || floors > 0) {
                    listings.add(new Listing(item, run, floors, null));
                }
            } catch (BadFileException e) {
                listings.add(new Listing(item, null, 0, e));
            }
        }
        listings.sort(
                Comparator.comparingInt(Listing::group).thenComparing(each -> each.run == null ? each.name() : ""));
        return listings;
    }

    private int group() {
        if (run == null) {
            return fault == null ? 1 : 3;
        }
        return run.status() == Status.PLAYING ? 0 : 2;
    }

    String name() {
        return Printable.of(item.name());
    }

    String date() {
        return LocalDate.ofEpochDay(TimeUnit.MICROSECONDS.toDays(item.micros())).toString();
    }

    String summary() {
        if (run == null) {
            return fault != null ? "cannot be read" : "dungeon, " + English.count(floors, "floor");
        }
        return (run.seed() == null ? "" : "seed " + Printable.cut(run.seed().text(), 16) + ", ") + "floor "
                + run.depth() + ", turn " + run.turn() + ", " + run.status().id() + ", " + date();
    }
}
