package keyward.words;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a whole compiled dictionary, within the size limit. */
final class WordFiles {
    static final int MAX_BYTES = 64 << 20;

    private WordFiles() {}

    static byte[] read(Path file) throws IOException {
        requireWithinLimit(Files.size(file));
        try (InputStream in = Files.newInputStream(file)) {
            // A pipe reports no size, so the read is limited too.
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            requireWithinLimit(bytes.length);
            return bytes;
        }
    }

    private static void requireWithinLimit(long size) throws WordFileException {
        if (size > MAX_BYTES) {
            throw new WordFileException("the file is larger than the limit of 64 MB");
        }
    }
}
