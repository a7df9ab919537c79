package keyward.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import keyward.storage.BadFileException;
import keyward.ui.terminal.WindowsConsole;
import org.jspecify.annotations.Nullable;

/** Remembers why a write failed, which a {@code PrintStream} forgets: a full disk is an error, a closed pipe is not. */
final class StandardOutput extends OutputStream {
    private final OutputStream out = WindowsConsole.utf8(FileDescriptor.out);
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
            failure = isPipe(e) ? null : BadFileException.reason(e);
            throw e;
        }
    }

    /**
     * Java gives no error number, and the system's words for one are translated. But a pipe differs from a file in
     * having no position. Windows gives even a pipe one, so there the message must do.
     */
    private static boolean isPipe(IOException failed) {
        if (WindowsConsole.isWindows()) {
            return WindowsConsole.isClosedPipe(failed);
        }
        try {
            new FileOutputStream(FileDescriptor.out).getChannel().position();
            return false;
        } catch (IOException noPosition) {
            return true;
        }
    }

    /** Why output was lost, or null if none was or the reader had merely gone. */
    @Nullable
    String failure() {
        return failure;
    }
}
