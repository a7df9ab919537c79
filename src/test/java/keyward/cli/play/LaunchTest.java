package keyward.cli.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import keyward.cli.Cli;
import keyward.cli.common.Environment;
import keyward.content.heroes.HeroClass;
import keyward.content.heroes.Heroes;
import keyward.grid.Move;
import keyward.history.RunFacts;
import keyward.random.Seed;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Mark;
import keyward.run.Mode;
import keyward.run.Status;
import keyward.run.Turn;
import keyward.storage.BadFileException;
import keyward.storage.Samples;
import keyward.storage.disk.FolderItem;
import keyward.storage.disk.OpenedFile;
import keyward.storage.disk.SaveFolder;
import keyward.storage.disk.Scores;
import keyward.storage.format.RunSummary;
import keyward.ui.Host;
import keyward.ui.OpenRun;
import keyward.ui.Settings;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LaunchTest {
    @TempDir
    Path home;

    private TestPlayer player;
    private Path calm;

    @BeforeEach
    void sitDown() throws Exception {
        player = new TestPlayer(home);
        calm = player.write("calm.json", Samples.CALM);
    }

    private List<FolderItem> saves() throws BadFileException {
        return new SaveFolder(home).items();
    }

    private Path shelved(String name, String commands, int age) throws Exception {
        Path file = home.resolve("saves").resolve(name + ".json");
        player.play(commands, "--load", calm, "--save", file).ok();
        return Files.setLastModifiedTime(file, FileTime.fromMillis(1_700_000_000_000L - 1000L * age));
    }

    private Host host() throws BadFileException {
        Environment environment = player.environment("", new ByteArrayOutputStream(), new ByteArrayOutputStream());
        Home parts = new Home(environment, false);
        return new LocalHost(parts, new RunOpener(parts, null), Settings.DEFAULT);
    }

    private int turn(Object name) {
        return player.show(name).get("turn").getAsInt();
    }

    @Test
    void withNoOptionsTheLatestUnfinishedRunGoesOn() throws Exception {
        shelved("old", "east", 3);
        shelved("recent", "east,east", 2);
        shelved("won", "south,south", 1);
        assertTrue(player.play("wait").ok().endsWith("Continue with: keyward --load recent\n"));
        assertEquals(List.of(1, 3, 2), List.of(turn("old"), turn("recent"), turn("won")));
        assertEquals(Samples.CALM, Files.readString(calm));
    }

    @Test
    void eachNewRunHasItsOwnFileAndASeedChoosesNoPath() throws Exception {
        for (int i = 0; i < 2; i++) {
            assertTrue(player.play("wait", "--seed", "../../x\033[2J", "--floors", 1)
                            .ok()
                            .indexOf('\033')
                    < 0);
        }
        assertEquals(2, saves().size());
        assertTrue(saves().stream().allMatch(save -> save.name().matches("2027-01-02-[a-z]{4}")));
    }

    @Test
    void nothingIsOverwritten() throws Exception {
        Path run = shelved("run", "east", 0);
        String text = Files.readString(run);
        for (Path file : List.of(run, calm)) {
            player.play("", "--seed", 1, "--save", file).refused("never overwrites");
            player.play("", "--load", calm, "--record", file).refused("never overwrites");
            player.run("", "replay", run, "--cast", file).refused("already exists");
        }
        player.play("", "--load", calm, "--save", calm).refused("never overwrites");
        player.play("", "--load", calm, "--save", home.resolve("x"), "--record", home.resolve("x"))
                .refused("different files");
        assertEquals(List.of(text, Samples.CALM), List.of(Files.readString(run), Files.readString(calm)));
        assertEquals(1, saves().size());
    }

    @Test
    void aRunCanGoOnInACopy() throws Exception {
        shelved("run", "east", 0);
        player.play("east", "--load", "run", "--save", home.resolve("copy.json"))
                .ok();
        assertEquals(List.of(1, 2), List.of(turn("run"), turn(home.resolve("copy.json"))));
    }

    @Test
    void aBadFileIsLeftAloneAndStopsNothing() throws Exception {
        String cut = Files.readString(shelved("good", "east", 1)).substring(0, 300);
        Path bad = player.write("saves/bad.json", cut);
        player.write("saves/junk.json", "{\"map\": 1}");
        player.play("", "--load", "bad").refused("ends early");
        Cli.Result list = player.run("", "saves");
        assertTrue(list.ok().matches("(?s).*good +- +1 +1 +playing +2023-11-14.*"), list.out());
        assertTrue(list.err().contains("junk.json") && list.err().contains("bad.json"), list.err());
        assertTrue(player.play("wait").err().contains("bad.json"));
        assertEquals(2, turn("good"));
        assertEquals(cut, Files.readString(bad));
    }

    @Test
    void aRunKeepsItsTermsWhenConfigChanges() throws Exception {
        player.write(
                "config/game.json",
                "{\"difficulty\": \"x\", \"presets\": {\"x\": {\"health\": 17}}, \"shape\": {\"floors\": 2}}");
        player.play("wait", "--seed", 5).ok();
        player.write("config/game.json", "{}");
        assertTrue(player.play("").ok().contains("(x, custom)"));
        JsonObject shown = player.show(saves().get(0).name());
        assertEquals(
                List.of(17, 2),
                List.of(shown.get("maxHealth").getAsInt(), shown.get("floors").getAsInt()));
    }

    @Test
    void undoReachesBackPastALoad() throws Exception {
        Path file = home.resolve("practice.json");
        player.play("east,east", "--load", calm, "--save", file, "--practice").ok();
        player.play("undo,undo", "--load", file).ok();
        assertEquals(player.show(calm).get("state"), player.show(file).get("state"));
        player.play("", "--load", shelved("real", "", 0), "--practice").refused("keeps its terms");
    }

    @Test
    void aRunTooLargeToSaveIsRefusedBeforeItStarts() throws Exception {
        player.play("", "--size", 1000, "--floors", 100).refused("the most floors that fit is");
        assertFalse(Files.exists(home.resolve("saves")));
    }

    @Test
    void theDailyFollowsTheUtcDateAndOnlyTheFirstAttemptIsRanked() throws Exception {
        player.play("wait", "--daily").ok();
        Path first = saves().get(0).file();
        String state = player.show(first).get("state").getAsString();
        assertEquals(
                new Mode("2027-01-02", List.of()), OpenedFile.readRun(first).mode());
        player.write("config/game.json", "{\"difficulty\": \"gentle\"}");
        TestPlayer late = new TestPlayer(home, "2027-01-02T23:59:59Z");
        late.play("", "--daily").ok();
        assertEquals(1, saves().size());
        Files.delete(first);
        assertTrue(late.play("wait", "--daily").ok().contains("daily retry"));
        assertEquals(state, player.show(saves().get(0).file()).get("state").getAsString());
        Path next = home.resolve("next.json");
        assertFalse(new TestPlayer(home, "2027-01-03T00:00:00Z")
                .play("wait", "--daily", "--save", next)
                .ok()
                .contains("retry"));
        assertNotEquals(state, player.show(next).get("state").getAsString());
    }

    @Test
    void aFinishedRunIsScoredOnceAndPrintsALineToShare() throws Exception {
        Path file = home.resolve("won.json");
        String said = player.play("south,south", "--load", calm, "--save", file).ok();
        assertTrue(said.contains("[*]") && said.endsWith("keyward --load " + calm + "\n"), said);
        player.play("", "--load", file).ok();
        new Scores(home)
                .add(new Scores.Score(
                        "x",
                        "2027-01-01",
                        true,
                        "",
                        "",
                        new RunSummary(null, null, Status.DEAD, 1, 9, 10, 0, Heroes.NONE),
                        1,
                        null,
                        false,
                        RunFacts.NONE));
        List<String> table = player.run("", "scores").ok().lines().toList();
        assertEquals(3, table.size());
        assertTrue(
                table.get(1).matches("1 +10 +dead.*") && table.get(2).matches("- +\\d+ +won.*from a file"), "" + table);
    }

    @Test
    void thePickerListsRunsAndDungeonsAndOpensThem() throws Exception {
        shelved("won", "south,south", 0);
        shelved("going", "east", 1);
        player.write("saves/a-room.json", Samples.CALM);
        Host host = host();
        List<Host.Entry> entries = host.entries();
        assertEquals(
                new Host.Entry(
                        "going",
                        "from a file, calm.json, floor 1, turn 1, playing, 2023-11-14",
                        Host.Entry.Kind.UNFINISHED,
                        ""),
                entries.get(0));
        assertEquals(new Host.Entry("a-room", "dungeon, 1 floor", Host.Entry.Kind.FILE, ""), entries.get(1));
        assertEquals("won", entries.get(entries.size() - 1).name());
        OpenRun going = host.load(entries.get(0));
        assertThrows(Host.Unavailable.class, () -> host.load(entries.get(0)));
        going.close();
        assertEquals(0, host.restart(going).run().game().turn());
        assertEquals("keyward --load a-room", host.load(entries.get(1)).restartCommand());
    }

    @Test
    void tryingADungeonAgainIsARetry() throws Exception {
        Host host = host();
        OpenRun first = host.start(null);
        assertEquals(Mode.ORDINARY, first.run().mode());
        assertEquals(List.of(Mark.RETRY), host.restart(first).run().mode().marks());
    }

    @Test
    void aMarkMadeDuringPlayIsSavedAndToldAtOnce() throws Exception {
        OpenRun run = host().start(null);
        run.begin();
        run.mark(Mark.ASSIST);
        assertEquals(List.of("Unranked (assist): the best words were offered."), run.takeNotices());
        assertFalse(player.show(run.name()).get("ranked").getAsBoolean());
        run.close();
    }

    @Test
    void aDamagedJournalOrSettingsFileIsNamedAndStopsNothing() throws Exception {
        Path file = shelved("run", "east", 0);
        Files.write(file.resolveSibling("run.json.journal"), new byte[4096]);
        player.write("config/settings.json", "{\"theme");
        assertTrue(player.run("", "show", "run").err().contains("last good turn, 1."));
        Cli.Result played = player.play("wait");
        assertTrue(played.ok().contains("run.json.journal is damaged")
                && played.out().contains("journal.kept"));
        assertTrue(played.err().contains("settings.json"), played.err());
        assertEquals(2, turn("run"));
    }

    @Test
    void theMenuDoesNotOfferTheRunThatIsOpen() throws Exception {
        Host host = host();
        OpenRun daily = host.daily();
        daily.begin();
        daily.record((Turn) daily.run().play(new Command.Go(Move.WAIT)));
        assertTrue(host.entries().stream().noneMatch(entry -> entry.name().equals(daily.name())));
        assertEquals(
                "you are playing today's daily now",
                assertThrows(Host.Unavailable.class, host::daily).getMessage());
        OpenRun other = host.tutorial();
        daily.close();
        other.begin();
        assertEquals(daily.name(), host.entries().get(0).name());
        OpenRun again = host.daily();
        assertEquals(daily.name(), again.name());
        again.close();
        other.close();
    }

    @Test
    void theTutorialIsTheShippedOneWhateverElseHasItsName() throws Exception {
        shelved("tutorial", "east", 0);
        OpenRun tutorial = host().tutorial();
        assertEquals(6, tutorial.run().game().dungeon().floors());
        assertTrue(tutorial.run().mode().practice());
    }

    @Test
    void theDailyGoesOnWithTheAttemptAndNotWithLaterPractice() throws Exception {
        player.play("wait", "--daily").ok();
        FolderItem attempt = saves().get(0);
        Files.setLastModifiedTime(attempt.file(), FileTime.fromMillis(0));
        player.play("wait", "--daily", "--practice").ok();
        assertTrue(player.play("", "--daily").ok().endsWith("--load " + attempt.name() + "\n"));
    }

    @Test
    void aConfiguredShapeThatDoesNotFitIsNamedAndMayBeOverridden() throws Exception {
        player.write("config/game.json", "{\"shape\": {\"size\": 2, \"monsters\": 5, \"floors\": 1}}");
        player.play("").refused("game.json: shape: 5 monsters do not fit");
        player.play("", "--size", 9).ok();
    }

    @Test
    void aShelfThatCannotBeListedIsNotCalledEmpty() throws Exception {
        Files.createSymbolicLink(home.resolve("saves"), home.resolve("saves"));
        player.run("", "saves").refused("saves: ");
        Cli.Result result = player.play("wait");
        assertTrue(result.out().contains("Not saved") && result.err().contains("Passed over"), result.err());
    }

    @Test
    void aFoldersNameIsNotTakenForAFiles() {
        player.play("", "--save", home + "/runs/").refused("a folder's name");
    }

    @Test
    void aHeroIsKeptShownSharedAndScored() throws Exception {
        Path save = home.resolve("bard.json");
        player.play("wait", "--seed", 7, "--floors", 1, "--hero", "Bard", "--save", save)
                .ok();
        Game start = OpenedFile.readRun(save).start();
        assertEquals(
                "bard 4 9 [fluency]",
                start.hero().role() + " " + start.health() + " "
                        + start.hero().rack().length() + " " + start.hero().boons());
        assertEquals("keyward --seed 7 --floors 1 --hero bard", CommandLines.restart(start, null));
        assertEquals(start.hero().role(), RunSummary.of(Mode.ORDINARY, start).hero());
        player.play("", "--load", save, "--hero", "witch").refused("a run keeps its hero");
        player.play("", "--hero", "nobody").refused("they are scribe, bard, knave, witch");
        player.play("", "--daily", "--hero", "bard").refused("takes no --hero");
    }

    @Test
    void aDungeonFileHasAHeroOnlyIfOneIsAskedFor() throws Exception {
        player.play("wait", "--load", "two-by-two", "--save", home.resolve("a.json"))
                .ok();
        player.play("wait", "--load", "two-by-two", "--hero", "scribe", "--save", home.resolve("b.json"))
                .ok();
        assertEquals(
                List.of(),
                OpenedFile.readRun(home.resolve("a.json")).start().hero().boons());
        Game asked = OpenedFile.readRun(home.resolve("b.json")).start();
        assertEquals(Heroes.DEFAULT.boons(), asked.hero().boons());
        assertEquals("keyward --load two-by-two --hero scribe", CommandLines.restart(asked, "two-by-two"));
    }

    @Test
    void dailiesTakeTheHeroesInTurn() throws Exception {
        Set<HeroClass> heroes = new HashSet<>();
        for (int day = 1; day <= 4; day++) {
            Path save = home.resolve(day + ".json");
            player.play("wait", "--daily", "2020-01-0" + day, "--save", save).ok();
            heroes.add(OpenedFile.readRun(save).start().hero().role());
        }
        assertEquals(Set.copyOf(Heroes.ALL), heroes);
    }

    @Test
    void theRestartCommandIsQuotedAndHoldsTheShape() throws Exception {
        player.play("wait", "--seed=-it's x", "--size", "9x7", "--floors", 1, "--difficulty", "gentle")
                .ok();
        assertEquals(
                "keyward --seed=\"-it's x\" --size 9x7 --floors 1 --difficulty gentle",
                CommandLines.restart(OpenedFile.readRun(saves().get(0).file()).start(), null));
    }

    @Test
    void aSeedThatSomeShellWouldChangeIsSharedAsItsNumber() throws Exception {
        for (String seed : List.of("hello!", "$x", "50%", "why?", "a&b", "a^b", "a\"b", "a\\", "`a`", "é")) {
            Path save = home.resolve("shared-" + Seed.parse(seed).value() + ".json");
            player.play("", "--seed", seed, "--floors", 1, "--save", save).ok();
            assertEquals(
                    "keyward --seed" + (Seed.parse(seed).value() < 0 ? "=" : " ")
                            + Seed.parse(seed).value() + " --floors 1",
                    CommandLines.restart(OpenedFile.readRun(save).start(), null));
        }
    }

    @Test
    void theHomeFolderComesFromTheEnvironment() {
        assertEquals(Path.of("/k"), home(Map.of("KEYWARD_HOME", "/k", "XDG_DATA_HOME", "/x")));
        assertEquals(Path.of("/x/keyward"), home(Map.of("KEYWARD_HOME", "", "XDG_DATA_HOME", "/x", "HOME", "/h")));
        assertEquals(
                Path.of("/h/.local/share/keyward"), home(Map.of("XDG_DATA_HOME", "x", "APPDATA", "/a", "HOME", "/h")));
    }

    private static Path home(Map<String, String> variables) {
        return new Environment(variables, null, null, null, null).home();
    }
}
