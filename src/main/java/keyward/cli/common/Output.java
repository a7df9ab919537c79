package keyward.cli.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;

/** Standard output in large writes, for commands that print a lot and must stop when nobody is reading. */
public final class Output implements AutoCloseable {
    private static final int BUFFER_BYTES = 1 << 16;

    private final PrintStream out;
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    private boolean open = true;

    public Output(PrintStream out) {
        this.out = out;
    }

    public void print(String text) {
        print(text.getBytes(UTF_8));
    }

    public void print(byte[] bytes) {
        buffer.writeBytes(bytes);
        if (buffer.size() >= BUFFER_BYTES) {
            flush();
        }
    }

    /** False once a write has failed. Whether that deserves a message is decided as the program ends. */
    public boolean isOpen() {
        return open;
    }

    public void flush() {
        if (open && buffer.size() > 0) {
            out.writeBytes(buffer.toByteArray());
            open = !out.checkError();
        }
        buffer.reset();
    }

    @Override
    public void close() {
        flush();
    }
}
