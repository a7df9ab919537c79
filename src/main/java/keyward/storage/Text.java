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
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Turns the bytes that a player gives into text: UTF-8, unless a byte-order mark names another encoding. */
public final class Text {
    /** How many bytes a reader waits for before it gives its first character. */
    public static final int LONGEST_MARK = 4;

    private Text() {}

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
