package keyward.cli.floors;

import java.util.Objects;
import java.util.Optional;
import keyward.generation.Level;
import keyward.puzzle.PuzzleGenerator;
import keyward.random.Seed;
import keyward.storage.format.DungeonFile;
import keyward.ui.Describer;
import keyward.ui.text.FloorText;

/** {@code generate --puzzle}: prints a seed's puzzles, each once, in the order in which its boards are drawn. */
final class PuzzlePrinter {
    private final Job job;
    private final GenerateCommand.Format form;
    private final IdSet seen = new IdSet();

    PuzzlePrinter(Job job, GenerateCommand.Format form) {
        this.job = job;
        this.form = form;
    }

    void print(Seed seed, long count) {
        PuzzleGenerator generator = new PuzzleGenerator();
        boolean array = form == GenerateCommand.Format.JSON && count > 1;
        job.print(array ? "[\n" : "");
        job.run(Long.MAX_VALUE, count, number -> Optional.ofNullable(generator.attempt(seed, number)), made -> {
            made.filter(level -> seen.add(level.floor().hash())).ifPresent(this::print);
            return true;
        });
        job.print(array ? "\n]\n" : form == GenerateCommand.Format.JSON ? "\n" : "");
    }

    private void print(Level level) {
        boolean first = job.done() == 0;
        job.print(
                switch (form) {
                    case JSON -> (first ? "" : ",\n") + DungeonFile.json(level);
                    case JSONL -> DungeonFile.line(level) + "\n";
                    case TEXT -> (first ? "" : "\n") + text(level);
                });
        job.count();
    }

    private String text(Level level) {
        String rack = Describer.spelt(Objects.requireNonNull(level.floor().kit().rack()));
        return Caption.of(level, (int) job.done() + 1) + "\n" + FloorText.draw(level.floor())
                + "Rack: " + (rack.isEmpty() ? "empty" : rack) + ". Grade " + level.grade() + ", shortest "
                + level.notes().shortest() + ": "
                + String.join(", ", level.notes().solution()) + "\n";
    }
}
