package keyward.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Reads what a player gives, within the size limit, as UTF-8 unless a byte-order mark names another encoding. */
public final class Text {
    /** How many bytes a reader waits for before it gives its first character. */
    public static final int LONGEST_MARK = 4;

    public static final int MAX_BYTES = 64 << 20;

    private Text() {}

    /** A file that must be text throughout. */
    public static String read(Path file) throws BadFileException {
        try {
            return decode(bytes(file), CodingErrorAction.REPORT);
        } catch (IOException e) {
            throw new BadFileException(file, e);
        }
    }

    /** A file of lines, in which bytes that are not text spoil only their own line. */
    public static String readLeniently(Path file) throws IOException {
        return decode(bytes(file), CodingErrorAction.REPLACE);
    }

    public static byte[] bytes(Path file) throws IOException {
        requireWithinLimit(Files.size(file));
        try (InputStream in = Files.newInputStream(file)) {
            return bytes(in);
        }
    }

    /** A pipe reports no size, so the read itself is limited. */
    public static byte[] bytes(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        requireWithinLimit(bytes.length);
        return bytes;
    }

    public static void requireWithinLimit(long size) throws IOException {
        if (size > MAX_BYTES) {
            throw new IOException("it is larger than the size limit of 64 MB");
        }
    }

    /** A reader that treats bytes which are not text as {@code onBadBytes} says. */
    public static Reader reader(InputStream bytes, CodingErrorAction onBadBytes) throws IOException {
        BOMInputStream in = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, UTF_16LE, UTF_16BE, UTF_32LE, UTF_32BE)
                .get();
        Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : UTF_8;
        return new InputStreamReader(in, charset.newDecoder().onMalformedInput(onBadBytes));
    }

    /** All that {@link #reader} gives. */
    public static String decode(byte[] bytes, CodingErrorAction onBadBytes) throws IOException {
        StringWriter text = new StringWriter(bytes.length);
        reader(new ByteArrayInputStream(bytes), onBadBytes).transferTo(text);
        return text.toString();
    }
}
