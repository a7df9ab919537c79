package keyward.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import keyward.storage.BadFileException;
import org.jspecify.annotations.Nullable;

/** Remembers why a write failed, which a {@code PrintStream} forgets: a full disk is an error, a closed pipe is not. */
final class StandardOutput extends OutputStream {
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);
    private volatile @Nullable String failure;

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            // Java gives no error number, only the system's words: "Broken pipe", or "The pipe has been ended".
            String reason = BadFileException.reason(e);
            failure = reason.contains("pipe") ? null : reason;
            throw e;
        }
    }

    /** Why output was lost, or null if none was or the reader had merely gone. */
    @Nullable
    String failure() {
        return failure;
    }
}
