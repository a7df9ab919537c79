package keyward.storage.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import keyward.storage.BadFileException;
import keyward.storage.Text;
import keyward.storage.format.History;
import keyward.storage.format.RunFile;
import keyward.storage.format.RunHeader;
import keyward.storage.format.RunSummary;
import keyward.storage.json.JsonIn;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/**
 * A file in {@code saves/}, or a sample, that has not been opened yet. The newest sorts first.
 *
 * @param micros when it or its journal last changed, since 1970
 */
public record FolderItem(Path file, long micros, boolean hasJournal) implements Comparable<FolderItem> {
    public String name() {
        return SaveFolder.nameOf(file);
    }

    /** How the run stands, or null if it is not a save. Of a save as the game left it, only the ends are read. */
    public @Nullable RunSummary summary() throws BadFileException {
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            Text.requireWithinLimit(channel.size());
            JsonIn in = new JsonIn(Text.reader(Channels.newInputStream(channel), CodingErrorAction.REPORT), file);
            if (!in.seek("summary")) {
                return null;
            }
            RunSummary stated = RunSummary.read(in.next(file + ": summary"));
            ByteBuffer ending = ByteBuffer.allocate(RunFile.ENDING.length());
            channel.position(channel.size() - ending.capacity()).read(ending);
            boolean asLeft = !hasJournal && ending.flip().equals(UTF_8.encode(RunFile.ENDING));
            if (asLeft) {
                return stated;
            }
            History run = OpenedFile.readRun(file);
            return RunSummary.of(run.mode(), run.current());
        } catch (IOException e) {
            throw new BadFileException(file, e);
        }
    }

    /** What kind of run a save holds. Only one with a journal, or laid out by another program, is read whole. */
    public RunHeader.Outline outline() throws BadFileException {
        try (InputStream in = Files.newInputStream(file)) {
            Node head = new JsonIn(Text.reader(in, CodingErrorAction.REPORT), file).firstUpTo("floors");
            return !hasJournal && head.find("rules") != null
                    ? RunHeader.Outline.read(head)
                    : OpenedFile.readRun(file).header().outline();
        } catch (IOException e) {
            throw new BadFileException(file, e);
        }
    }

    /** For a file that is not a save: how many floors it has, or 0 if it is a recording. */
    public int floors() throws BadFileException {
        OpenedFile opened = OpenedFile.read(file);
        return opened.isRun() ? 0 : opened.floors();
    }

    @Override
    public int compareTo(FolderItem other) {
        return micros != other.micros ? Long.compare(other.micros, micros) : name().compareTo(other.name());
    }
}
