package keyward.storage.disk;

import java.io.IOException;
import java.io.Reader;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import keyward.storage.BadFileException;
import keyward.storage.json.JsonIn;
import keyward.storage.json.JsonOut;

/** An asciicast (version 2) of 80x24 frames, four a second. */
public final class CastFile {
    private static final int HUNDREDTHS_A_FRAME = 25;
    private static final String TITLE = "Keyward";

    private final Path file;
    private final List<String> lines = new ArrayList<>();

    /** Refuses a file that holds anything but an earlier cast of Keyward's. */
    public CastFile(Path file) throws BadFileException {
        this.file = Disk.real(file);
        if (!Disk.stamp(file).isEmpty() && !holdsCast()) {
            throw new BadFileException(file, "it already exists and is not a cast of a run; choose another name");
        }
        JsonOut header = JsonOut.compact()
                .object(null)
                .put("version", 2)
                .put("width", 80)
                .put("height", 24);
        lines.add(header.put("title", TITLE)
                        .object("env")
                        .put("TERM", "xterm-256color")
                        .end()
                        .end() + "\n");
    }

    private boolean holdsCast() {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (Reader reader = Files.newBufferedReader(file)) {
            return new JsonIn(reader, file).first().text("title", "").equals(TITLE);
        } catch (IOException | BadFileException e) {
            return false;
        }
    }

    public void add(String frame) {
        BigDecimal seconds = BigDecimal.valueOf((lines.size() - 1L) * HUNDREDTHS_A_FRAME, 2);
        lines.add(JsonOut.compact()
                        .list(null)
                        .raw(null, seconds.toPlainString())
                        .put(null, "o")
                        .put(null, frame)
                        .end() + "\n");
    }

    public void write() throws BadFileException {
        try {
            Disk.replace(file, lines);
        } catch (IOException e) {
            throw new BadFileException(file, e);
        }
    }
}
