package keyward.cli.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import keyward.cli.Cli;
import keyward.random.Seed;
import keyward.storage.BadFileException;
import keyward.storage.Samples;
import keyward.storage.disk.OpenedFile;
import keyward.storage.disk.SaveFolder;
import keyward.storage.disk.Scores;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which runs reach the score table, and which of them rank. */
class RankingTest {
    /** Reinforcements kill a player who only waits. */
    private static final String DIE = "wait,".repeat(2000);

    @TempDir
    Path folder;

    private TestPlayer me;
    private TestPlayer friend;
    private Path file;

    @BeforeEach
    void makeHomes() {
        me = new TestPlayer(folder.resolve("me"));
        friend = new TestPlayer(folder.resolve("friend"));
        file = folder.resolve("run.json");
    }

    /** Each finished run in the order in which they ended: its notes, after "+" if it ranks and "-" if not. */
    private static List<String> table(TestPlayer player) throws BadFileException {
        player.run("", "scores").ok();
        return new Scores(player.home())
                .read().runs().values().stream()
                        .filter(Scores.Score::ended)
                        .map(score -> (score.ranked() ? "+" : "-") + score.terms())
                        .toList();
    }

    @Test
    void aFreshSeedRanksAndAFirstGoAtAChosenOneRanksMarked() throws Exception {
        me.play(DIE, "--new").ok();
        me.play("", "--seed", 7).ok();
        me.play(DIE, "--seed", 7).ok();
        me.play(DIE, "--seed", 7).ok();
        assertEquals(List.of("+", "+chosen seed", "-retry"), table(me));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--seed moat",
                "--seed moat --practice",
                "--seed moat --difficulty gentle",
                "--seed moat --floors 9"
            })
    void aGoThatWasAbandonedAndDeletedStillCounts(String options) throws Exception {
        me.play("wait", (Object[]) (options + " --save " + file).split(" ")).ok();
        Files.delete(file);
        String said = me.play(DIE, "--seed", Seed.parse("moat").value()).ok();
        assertTrue(said.contains("Unranked (retry): it is not the first go at its seed."), said);
        assertEquals(List.of("-retry"), table(me));
    }

    @Test
    void aRunLeftAtItsStartIsASecondGoOnceAnotherHasBeenPlayed() throws Exception {
        me.play("", "--seed", 7, "--save", file).ok();
        me.play(DIE, "--seed", 7).ok();
        me.play(DIE, "--load", file).ok();
        assertEquals(List.of("+chosen seed", "-retry"), table(me));
    }

    @Test
    void aRehearsedDailyDoesNotRankButAnEarlierDaysSeedDoes() throws Exception {
        me.play(DIE, "--seed", "daily-2027-01-02").ok();
        me.play(DIE, "--daily").ok();
        me.play(DIE, "--seed", "daily-2027-01-03").ok();
        me.play(DIE, "--seed", "daily-2027-01-01").ok();
        assertEquals(List.of("-rehearsal", "-daily retry", "-rehearsal", "+chosen seed"), table(me));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--daily", "--seed daily-2027-01-02"})
    void aSharedDailyIsAFriendsDailyThatDayAndTheSameDungeonLater(String options) throws Exception {
        assertTrue(friend.play(DIE, (Object[]) options.split(" ")).ok().endsWith("\nkeyward --daily 2027-01-02\n"));
        me.play(DIE, "--daily", "2027-01-02", "--save", file).ok();
        assertEquals(List.of("+daily"), table(me));

        TestPlayer late = new TestPlayer(folder.resolve("late"), "2027-01-03T00:00:00Z");
        late.write("config/game.json", "{\"difficulty\": \"gentle\"}");
        late.play(DIE, "--daily", "2027-01-02", "--save", folder.resolve("late.json"))
                .ok();
        assertEquals(List.of("+chosen seed"), table(late));
        assertEquals(
                me.show(file).get("state"),
                late.show(folder.resolve("late.json")).get("state"));
    }

    @Test
    void aDailyNeedsADayThatHasBegun() {
        me.play("", "--daily", "2027-01-03").refused("has not begun");
        me.play("", "--daily", "2026-02-30").refused("takes a date");
    }

    @Test
    void aDailyKeptInAChosenFileGoesOn() throws Exception {
        me.play("wait", "--daily", "--save", file).ok();
        me.play("wait", "--daily", "--save", file).ok();
        me.play(DIE, "--daily").ok();
        assertEquals("dead", me.show(file).get("status").getAsString());
        assertEquals(List.of("+daily"), table(me));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "wait"})
    void aCopyIsItsOwnUnrankedRun(String before) throws Exception {
        me.play(before, "--seed", 7, "--save", file).ok();
        me.play(DIE, "--load", file, "--save", folder.resolve("copy.json")).ok();
        me.play(DIE, "--load", file).ok();
        assertEquals(List.of("-copy", "+chosen seed"), table(me));
    }

    @Test
    void soIsACopyMadeOutsideTheGameButNotASaveThatWasMoved() throws Exception {
        me.play("wait", "--seed", 7, "--save", file).ok();
        Path backup = Files.copy(file, folder.resolve("backup.json"));
        me.play(DIE, "--load", Files.copy(file, folder.resolve("copy.json"))).ok();
        me.play(DIE, "--load", Files.move(file, folder.resolve("moved.json"))).ok();
        me.play(DIE, "--load", Files.move(backup, file)).ok();
        assertEquals(List.of("-copy", "+chosen seed", "-copy"), table(me));
    }

    @Test
    void goingBackToAnEarlierSaveMakesACopy() throws Exception {
        me.play("wait", "--seed", 7, "--save", file).ok();
        String earlier = Files.readString(file);
        me.play("wait", "--load", file).ok();
        me.play(DIE, "--load", Files.writeString(file, earlier)).ok();
        assertEquals(List.of("-copy"), table(me));
    }

    @Test
    void openingAFriendsSavesChangesNeitherThemNorMyTable() throws Exception {
        Path daily = me.home().resolve("saves/theirs.json");
        friend.play(DIE, "--seed", 7, "--save", file).ok();
        friend.play("wait", "--daily", "--save", daily).ok();
        for (Path each : List.of(file, daily)) {
            String text = Files.readString(each);
            me.play("", "--load", each).ok();
            assertEquals(text, Files.readString(each));
        }
        me.play(DIE, "--daily").ok();
        assertEquals(List.of("+daily"), table(me));
    }

    @Test
    void finishingAFriendsRunIsUnranked() throws Exception {
        friend.play("wait", "--seed", 7, "--save", file).ok();
        me.play(DIE, "--load", file).ok();
        assertEquals(List.of("-begun elsewhere"), table(me));
    }

    @Test
    void aRunStaysMineInAHomeThatIsSyncedEvenWithoutTheTable() throws Exception {
        me.play("wait", "--new").ok();
        Files.delete(me.home().resolve("saves/.scores.jsonl"));
        TestPlayer laptop = new TestPlayer(Files.move(me.home(), folder.resolve("laptop")));
        laptop.play(DIE).ok();
        assertEquals(List.of("+"), table(laptop));
    }

    @Test
    void racingAFriendIsAFirstGoAndRacingMyselfIsNot() throws Exception {
        friend.play("wait", "--seed", 7, "--save", file).ok();
        me.play(DIE, "--ghost", file).ok();
        me.play(DIE, "--ghost", file).ok();
        assertEquals(List.of("+chosen seed, ghost", "-retry"), table(me));
    }

    @Test
    void aGhostsFloorsMustBeTheOnesThatItsSeedDeals() throws Exception {
        friend.play("", "--seed", 7, "--save", file).ok();
        Files.writeString(file, Files.readString(file).replace("\"seed\":\"7\"", "\"seed\":\"8\""));
        me.play(DIE, "--ghost", file).ok();
        assertEquals(List.of("-other floors"), table(me));
    }

    @Test
    void wordListsMarkARunForGoodOnceATurnIsPlayedWithThem() throws Exception {
        me.write("config/words-added.txt", "# Only a word that is there already.\nrat\n");
        me.play("wait", "--seed", 7, "--save", file).ok();
        me.write("config/words-added.txt", "zzyzx\n");
        assertTrue(me.play("", "--load", file).ok().contains("edited word lists"));
        assertTrue(me.show(file).get("ranked").getAsBoolean());
        me.play("wait", "--load", file).ok();
        me.write("config/words-added.txt", "");
        me.play(DIE, "--load", file).ok();
        assertEquals(List.of("-edited words"), table(me));
    }

    @Test
    void anEndingThatWasSavedButNotScoredIsFoundInItsSave() throws Exception {
        me.play(DIE, "--seed", 7, "--save", file).ok();
        Path scores = me.home().resolve("saves/.scores.jsonl");
        List<String> lines = Files.readAllLines(scores);
        Files.write(scores, lines.subList(0, lines.size() - 1));
        assertEquals(List.of("+chosen seed"), table(me));
    }

    @Test
    void aDamagedTableSaysSoAndIsMadeGoodFromTheSaves() throws Exception {
        me.play(DIE, "--new").ok();
        Path scores = Files.write(me.home().resolve("saves/.scores.jsonl"), new byte[300]);
        Cli.Result mended = me.run("", "scores");
        assertTrue(mended.ok().contains("dead") && mended.err().contains("1 damaged line"), mended.err());
        Files.write(scores, new byte[] {-1, -2, '{'});
        Files.delete(new SaveFolder(me.home()).items().get(0).file());
        me.run("", "scores").refused("damaged");
    }

    @Test
    void showAndVerifySayWhyARunIsUnranked() {
        me.play("wait", "--seed", 7, "--practice", "--floors", 1, "--save", file)
                .ok();
        String why = "it allows undo and hints; its floors have a custom shape";
        assertTrue(me.run("", "show", file).ok().contains("Unranked (practice, custom): " + why));
        assertTrue(me.run("", "replay", file, "--verify").ok().endsWith("(practice, custom): " + why + ".\n"));
        assertEquals(why, me.show(file).get("why").getAsString());
    }

    @Test
    void sharedFilesDoNotHoldTheDungeonFilesFolder() throws Exception {
        Path live = folder.resolve("live.jsonl");
        me.play("east", "--load", me.write("calm.json", Samples.CALM), "--save", file, "--record", live)
                .ok();
        for (Path each : List.of(file, live)) {
            assertEquals("calm.json", OpenedFile.readRun(each).header().source());
            assertFalse(Files.readString(each).contains(folder.getFileName().toString()));
        }
    }

    @Test
    void noSaveWritesNothing() throws Exception {
        friend.play("wait", "--seed", 7, "--save", file).ok();
        String text = Files.readString(file);
        assertTrue(me.play(DIE, "--no-save", "--load", file).ok().contains("(no save) [X"));
        assertFalse(me.play("wait", "--no-save", "--daily").ok().contains("Saved"));
        me.play("", "--no-save", "--save", file).refused("writes nothing");
        assertEquals(text, Files.readString(file));
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(Set.of(friend.home(), file), files.collect(Collectors.toSet()));
        }
    }
}
