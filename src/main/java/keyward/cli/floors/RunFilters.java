package keyward.cli.floors;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import keyward.cli.common.UsageException;
import keyward.content.regions.Region;
import keyward.content.regions.Regions;
import keyward.generation.Depth;
import keyward.generation.Generator;
import keyward.generation.Level;
import keyward.generation.Shape;
import keyward.random.Seed;
import keyward.rules.Kind;
import keyward.solver.Bot;
import keyward.storage.Printable;
import keyward.ui.English;
import picocli.CommandLine.Option;

/** What a seed's whole dungeon must be like to match a search. */
final class RunFilters {
    @Option(
            names = "--region",
            paramLabel = "NAME",
            split = ",",
            description = "The run passes through each of these regions.")
    List<String> regions = new ArrayList<>();

    @Option(names = "--boss", paramLabel = "NAME", split = ",", description = "The run has each of these bosses.")
    List<Kind> bosses = new ArrayList<>();

    @Option(
            names = "--total",
            paramLabel = "RANGE",
            converter = Range.Converter.class,
            description = "The grades of all the run's floors add up to this, as in 25-30.")
    Range total = Range.ANY;

    boolean given() {
        return !regions.isEmpty() || !bosses.isEmpty() || !total.equals(Range.ANY);
    }

    /** Refuses what no run could have, which would otherwise search to the end for nothing. */
    void requirePossible(Generator generator) {
        int floors = generator.shape().floors();
        regions = regions.stream()
                .map(name -> name.strip().toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
        List<String> known = Regions.ALL.stream().map(Region::id).toList();
        for (String name : regions) {
            if (!known.contains(name)) {
                throw new UsageException(
                        "no region is called '" + Printable.of(name) + "'; they are " + String.join(", ", known));
            }
            Region region = Regions.ALL.get(known.indexOf(name));
            List<String> rivals = Regions.ofAct(region.act()).stream()
                    .map(Region::id)
                    .filter(regions::contains)
                    .toList();
            requirePlaces(
                    rivals,
                    floors,
                    depth -> Depth.at(depth).act() == region.act()
                            && Depth.at(depth).floorOfAct() == 0);
        }
        for (Kind boss : bosses) {
            int place = IntStream.rangeClosed(1, Shape.MAX_FLOORS)
                    .filter(depth -> Depth.bosses(depth).contains(boss))
                    .findFirst()
                    .orElseThrow(() ->
                            new UsageException("the " + boss.id() + " is not a boss; use --with for other monsters"));
            List<String> rivals = Depth.bosses(place).stream()
                    .filter(bosses::contains)
                    .map(Kind::id)
                    .toList();
            requirePlaces(rivals, floors, depth -> Depth.bosses(depth).contains(boss));
        }
        if (total.min() > floors * Bot.TOP_GRADE || total.max() < floors) {
            throw new UsageException("the total of " + English.count(floors, "floor") + " runs from " + floors + " to "
                    + floors * Bot.TOP_GRADE);
        }
    }

    /** Rivals are drawn for the same places in a run, one for each. */
    private static void requirePlaces(List<String> rivals, int floors, IntPredicate place) {
        if (IntStream.rangeClosed(1, floors).filter(place).count() < rivals.size()) {
            throw new UsageException("a run of " + English.count(floors, "floor") + " cannot have the "
                    + English.list(rivals) + (rivals.size() > 1 ? " together" : ""));
        }
    }

    /** Whether the seed draws the regions and bosses, which is known without making a floor. */
    boolean drawnBy(Seed seed, Generator generator) {
        List<String> drawnRegions = new ArrayList<>();
        List<Kind> drawnBosses = new ArrayList<>();
        for (int depth = 1; depth <= generator.shape().floors(); depth++) {
            drawnRegions.add(Depth.region(seed, depth).id());
            Optional.ofNullable(Depth.boss(seed, depth)).ifPresent(drawnBosses::add);
        }
        return drawnRegions.containsAll(regions) && drawnBosses.containsAll(bosses);
    }

    /** Whether a run's floors pass. A small or empty floor has no region or boss, whatever its seed drew. */
    boolean pass(List<Level> run) {
        boolean graded = run.stream().allMatch(level -> level.proof().proved());
        return (total.equals(Range.ANY)
                        || (graded
                                && total.contains(
                                        run.stream().mapToInt(Level::grade).sum())))
                && regions.stream()
                        .allMatch(name -> run.stream()
                                .anyMatch(level -> level.region() != null
                                        && level.region().id().equals(name)))
                && bosses.stream().allMatch(boss -> run.stream().anyMatch(level -> Filters.has(level, boss)));
    }
}
