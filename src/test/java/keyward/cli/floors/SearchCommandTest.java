package keyward.cli.floors;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import keyward.cli.Cli;
import keyward.content.regions.Region;
import keyward.content.regions.Regions;
import keyward.generation.Depth;
import keyward.rules.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchCommandTest {
    private static final String SHAPE = " --floors 3 --count 12";

    private final Cli cli;

    SearchCommandTest(@TempDir Path home) {
        cli = new Cli(home);
    }

    @Test
    void eachFilterPicksTheFloorsThatGenerateShowsItShould() {
        List<JsonObject> all = cli.run("generate --seed 1" + SHAPE).jsonLines();
        JsonObject sample = all.get(0);
        int par = sample.get("par").getAsInt();
        String kind = sample.getAsJsonArray("monsters")
                .get(0)
                .getAsJsonObject()
                .get("kind")
                .getAsString();
        Predicate<JsonObject> hasKind =
                floor -> floor.get("monsters").toString().contains('"' + kind + '"');
        for (String field : List.of("grade", "par", "layout", "depth")) {
            String filter = "--" + field + " " + sample.get(field).getAsString();
            expect(all, filter, floor -> floor.get(field).equals(sample.get(field)));
        }
        expect(all, "--par " + par + "-", floor -> floor.get("par").getAsInt() >= par);
        expect(all, "--par -" + par, floor -> floor.get("par").getAsInt() <= par);
        expect(all, "--with " + kind, hasKind);
        expect(all, "--without " + kind, hasKind.negate());
    }

    @Test
    void rangesConcatenate() {
        String search = "search --floors 2 --grade 2- --from ";
        assertEquals(
                cli.run(search + "1 --count 20 --threads 1").ok(),
                cli.run(search + "1 --count 8").out()
                        + cli.run(search + "9 --count 12 --threads 5").out());
    }

    @Test
    void theHistogramCountsEveryFloorAndNoMatchIsANegativeAnswer() {
        Cli.Result result = cli.run("search --par 99999" + SHAPE);
        assertEquals(new Cli.Result(1, "", result.err()), result);
        assertTrue(result.err().endsWith("0 of 12 seeds matched.\n"), result.err());
        assertEquals(
                36,
                result.err()
                        .lines()
                        .filter(line -> line.matches("[1-4]  .*"))
                        .mapToInt(line -> Integer.parseInt(line.split(" +", -1)[1]))
                        .sum());
    }

    private void expect(List<JsonObject> all, String filter, Predicate<JsonObject> wanted) {
        List<JsonObject> matches = all.stream().filter(wanted).toList();
        assertEquals(
                matches.stream().map(floor -> floor.get("id").getAsString()).toList(),
                cli.run("search --details " + filter + SHAPE)
                        .out()
                        .lines()
                        .map(line -> line.split("\t", -1)[5])
                        .toList(),
                filter);
        assertEquals(
                matches.stream()
                        .map(floor -> floor.get("seed").getAsString())
                        .distinct()
                        .toList(),
                cli.run("search " + filter + SHAPE).out().lines().toList(),
                filter);
    }

    @Test
    void aWholeRunIsPickedByItsRegionsBossesAndTotal() {
        String shape = " --floors 4 --count 8";
        Map<String, List<JsonObject>> runs = cli.run("generate --seed 1" + shape).jsonLines().stream()
                .collect(Collectors.groupingBy(
                        floor -> floor.get("seed").getAsString(), TreeMap::new, Collectors.toList()));
        Map<String, Function<List<JsonObject>, Object>> traits = Map.of(
                "--region ", run -> run.get(0).get("region").getAsString(),
                "--boss ",
                        run -> Depth.bosses(4).stream()
                                .map(Kind::id)
                                .filter(run.get(3).get("monsters").toString()::contains)
                                .findFirst()
                                .orElseThrow(),
                "--total ",
                        run -> run.stream()
                                .mapToInt(floor -> floor.get("grade").getAsInt())
                                .sum());
        traits.forEach((option, trait) -> {
            Object wanted = trait.apply(runs.get("1"));
            assertEquals(
                    runs.keySet().stream()
                            .filter(seed -> trait.apply(runs.get(seed)).equals(wanted))
                            .toList(),
                    cli.run("search " + option + wanted + shape).ok().lines().toList(),
                    option);
        });
    }

    @Test
    void aRunThatCannotExistIsRefusedAtOnce() {
        cli.run("search --region moon").refused("no region is called 'moon'");
        cli.run("search --boss rat").refused("not a boss");
        cli.run("search --total 99").refused("runs from 10 to 40");
        cli.run("search --floors 2 --boss " + Depth.bosses(4).get(0).id()).refused("cannot have");
        cli.run("search --region "
                        + Regions.ofAct(Depth.at(1).act()).stream()
                                .map(Region::id)
                                .collect(Collectors.joining(",")))
                .refused("together");
    }
}
