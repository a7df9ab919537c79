package keyward.storage.disk;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import keyward.storage.BadFileException;
import keyward.storage.format.Tags;

/** Labels, renames and deletes files in {@code saves/}. Each is refused while a game is playing the run. */
@SuppressWarnings("try") // A lock is held for its block, and not used in it.
public final class SaveEdits {
    private SaveEdits() {}

    /** Sets a run's label, or clears it. The save keeps its time, and so its place in the list. Returns any notices. */
    public static List<String> label(FolderItem item, String label) throws BadFileException {
        if (item.summary() == null) {
            throw new BadFileException(item.name(), "only a saved run can have a label");
        }
        Save save = OpenedFile.run(item.file()).resume();
        save.tag(new Tags(save.history().header().tags().name(), label));
        save.begin();
        String trouble = save.trouble();
        save.close();
        if (trouble != null) {
            throw new BadFileException(item.name(), trouble);
        }
        try {
            Files.setLastModifiedTime(save.file(), FileTime.from(item.micros(), TimeUnit.MICROSECONDS));
        } catch (IOException e) {
            throw new BadFileException(item.name(), e);
        }
        return save.takeNotices();
    }

    /** The journals are copied before the save moves and deleted after, so a crash at any point loses no turn. */
    public static void rename(Path from, Path to) throws BadFileException {
        try (SaveLock old = SaveLock.take(Disk.real(from));
                SaveLock next = SaveLock.take(to)) {
            if (Files.exists(to, LinkOption.NOFOLLOW_LINKS) || !journals(to).isEmpty()) {
                throw new BadFileException(to, "it already exists, or its journal does; choose another name");
            }
            List<Path> journals = journals(from);
            for (Path journal : journals) {
                String suffix = name(journal).substring(name(from).length());
                Files.copy(journal, to.resolveSibling(name(to) + suffix), StandardCopyOption.COPY_ATTRIBUTES);
            }
            Files.move(from, to);
            deleteAll(journals);
        } catch (IOException e) {
            throw new BadFileException(from, e);
        }
    }

    /** Of a link, only the link goes. */
    public static void delete(Path file) throws BadFileException {
        try (SaveLock lock = SaveLock.take(Disk.real(file))) {
            Files.delete(file);
            deleteAll(journals(file));
        } catch (IOException e) {
            throw new BadFileException(file, e);
        }
    }

    private static void deleteAll(List<Path> files) throws IOException {
        for (Path file : files) {
            Files.delete(file);
        }
    }

    /** A save's journal, and any damaged ones that were kept aside. */
    private static List<Path> journals(Path save) throws IOException {
        Pattern names = Pattern.compile(Pattern.quote(name(save) + Journal.SUFFIX) + "((-\\d+)?\\.kept)?");
        List<Path> journals = new ArrayList<>();
        try (DirectoryStream<Path> found = Files.newDirectoryStream(
                save.resolveSibling("."), file -> names.matcher(name(file)).matches())) {
            found.forEach(journals::add);
        }
        return journals;
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
