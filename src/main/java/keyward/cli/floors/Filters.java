package keyward.cli.floors;

import java.util.ArrayList;
import java.util.List;
import keyward.cli.common.UsageException;
import keyward.generation.Level;
import keyward.rules.Kind;
import keyward.solver.Bot;
import picocli.CommandLine.Option;

/** What a floor must be like to match a search. */
final class Filters {
    @Option(
            names = "--grade",
            paramLabel = "RANGE",
            converter = Range.Converter.class,
            description = "Grade from 1 (easy) to 4: N, MIN-MAX, MIN- or -MAX.")
    Range grade = Range.ANY;

    @Option(
            names = "--par",
            paramLabel = "RANGE",
            converter = Range.Converter.class,
            description = "Length of the floor's proof, as in 40-60.")
    Range par = Range.ANY;

    @Option(
            names = "--with",
            paramLabel = "KIND",
            split = ",",
            description = "Has each of these monsters, by name or letter.")
    List<Kind> with = new ArrayList<>();

    @Option(names = "--without", paramLabel = "KIND", split = ",", description = "Has none of these monsters.")
    List<Kind> without = new ArrayList<>();

    /** Refuses filters that no floor could pass, which would otherwise search to the end for nothing. */
    void requirePossible() {
        if (grade.min() > Bot.TOP_GRADE || grade.max() < 1) {
            throw new UsageException("grades run from 1 to " + Bot.TOP_GRADE);
        }
        for (Kind kind : with) {
            if (without.contains(kind)) {
                throw new UsageException("--with and --without both name the " + kind.id());
            }
        }
    }

    boolean given() {
        return !grade.equals(Range.ANY) || !par.equals(Range.ANY) || !with.isEmpty() || !without.isEmpty();
    }

    /** An unproved floor has neither grade nor par, so it passes no filter on them. */
    boolean pass(Level level) {
        boolean measured = level.proof().proved()
                ? grade.contains(level.grade()) && par.contains(level.proof().par())
                : grade.equals(Range.ANY) && par.equals(Range.ANY);
        return measured
                && with.stream().allMatch(kind -> has(level, kind))
                && without.stream().noneMatch(kind -> has(level, kind));
    }

    static boolean has(Level level, Kind kind) {
        return level.floor().monsters().stream().anyMatch(monster -> monster.kind() == kind);
    }
}
