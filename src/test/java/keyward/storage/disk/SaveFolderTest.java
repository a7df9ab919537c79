package keyward.storage.disk;

import static keyward.storage.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.List;
import keyward.storage.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveFolderTest {
    private final Path home;
    private final Path folder;
    private final SaveFolder shelf;

    SaveFolderTest(@TempDir Path home) throws IOException {
        this.home = home;
        folder = Files.createDirectory(home.resolve("saves"));
        shelf = new SaveFolder(home);
    }

    private Path put(String name, String text, long millis) throws IOException {
        return Files.setLastModifiedTime(Files.writeString(folder.resolve(name), text), FileTime.fromMillis(millis));
    }

    private static List<String> names(List<FolderItem> items) {
        return items.stream().map(FolderItem::name).toList();
    }

    @Test
    void jsonFilesAreListedNewestFirstCountingTheirJournals() throws Exception {
        put("b.json", "", 0);
        put("a.json", "", 0);
        put("live.jsonl", "", 2000);
        put("crashed.json", "", 1000);
        put("crashed.json.journal", "", 3000);
        put("notes.txt", "", 0);
        put(".hidden.json", "", 0);
        Files.createDirectory(folder.resolve("folder.json"));
        Files.createSymbolicLink(folder.resolve("gone.json"), folder.resolve("nowhere"));
        assertEquals(List.of("crashed", "live.jsonl", "a", "b"), names(shelf.items()));
        assertEquals(
                List.of(true, false, false, false),
                shelf.items().stream().map(FolderItem::hasJournal).toList());
        assertEquals(List.of(), new SaveFolder(folder).items());
    }

    @Test
    void aPlayersFileHidesTheSampleOfItsName() throws Exception {
        assertEquals(SaveFolder.sample("tutorial"), shelf.find("tutorial"));
        Path mine = put("tutorial.json", Samples.CALM, 0);
        assertEquals(mine, shelf.find("tutorial"));
        List<String> names = names(shelf.itemsAndSamples());
        assertTrue(Collections.frequency(names, "tutorial") == 1 && names.contains("two-by-two"), "" + names);
        assertEquals(6, OpenedFile.read(SaveFolder.sample("tutorial")).floors());
    }

    @Test
    void aHandleFindsItsFileAgain() throws Exception {
        Path outside = Files.createFile(home.resolve("run.json"));
        Path dashed = put("-x.json", "", 0);
        Path bare = put("bare", "", 0);
        Path run = Files.createFile(shelf.place("run"));
        for (Path file : List.of(outside, dashed, bare, run)) {
            assertEquals(file, shelf.find(shelf.handle(file)));
        }
        assertEquals(List.of("run", dashed.toString()), List.of(shelf.handle(run), shelf.handle(dashed)));
    }

    @Test
    void aNameThatFindsNothingSaysWhy() throws Exception {
        Files.createFile(home.resolve("outside.json"));
        assertRefused("no such file", () -> shelf.find("../outside"));
        assertRefused("it is a folder", () -> shelf.find(home.toString()));
        assertRefused("cannot be empty", () -> shelf.find(""));
        assertRefused("not a usable file name", () -> shelf.find("a\0b"));
    }

    @Test
    void aSummaryIsBelievedOnlyInASaveAsTheGameLeftIt() throws Exception {
        String text = Samples.text(Samples.paced(2)).replaceFirst("\"turn\":2", "\"turn\":7");
        Path file = put("run.json", text, 0);
        assertEquals(7, new FolderItem(file, 0, false).summary().turn());
        assertEquals(2, new FolderItem(file, 0, true).summary().turn());
        put("run.json", text.substring(0, text.length() - 9), 0);
        assertRefused("ends early", new FolderItem(file, 0, false)::summary);
    }

    @Test
    void aDungeonFileHasFloorsAndNoSummary() throws Exception {
        FolderItem item = new FolderItem(put("two.json", Samples.CALM.repeat(2), 0), 0, false);
        assertNull(item.summary());
        assertEquals(2, item.floors());
        assertRefused("a dungeon file, not a run", () -> OpenedFile.readRun(item.file()));
    }
}
