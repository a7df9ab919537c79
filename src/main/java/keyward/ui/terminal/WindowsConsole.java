package keyward.ui.terminal;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.output.WriterOutputStream;
import org.jline.nativ.Kernel32;

/** What the standard streams need on Windows, where a console reads bytes in a code page of its own, such as 437. */
public final class WindowsConsole {
    /** ERROR_BROKEN_PIPE, ERROR_NO_DATA and ERROR_PIPE_NOT_CONNECTED. */
    private static final List<Integer> CLOSED_PIPE = List.of(109, 232, 233);

    private WindowsConsole() {}

    public static boolean isWindows() {
        return File.separatorChar == '\\';
    }

    /** Standard output or error, to be given UTF-8. Files, pipes and other systems get the bytes as they are. */
    public static OutputStream utf8(FileDescriptor stream) {
        if (isWindows()) {
            long handle = Kernel32.GetStdHandle(
                    stream == FileDescriptor.out ? Kernel32.STD_OUTPUT_HANDLE : Kernel32.STD_ERROR_HANDLE);
            if (isConsole(handle)) {
                return ConsoleWriter.decoding(handle);
            }
        }
        return new FileOutputStream(stream);
    }

    /** Whether standard input is typed at a Windows console. */
    public static boolean isTyped() {
        return isWindows() && isConsole(Kernel32.GetStdHandle(Kernel32.STD_INPUT_HANDLE));
    }

    /** Whether a write failed because the reader had gone. Java gives only the system's words, in the user's language. */
    public static boolean isClosedPipe(IOException failure) {
        String said = String.valueOf(failure.getMessage());
        return !said.isEmpty()
                && CLOSED_PIPE.stream().anyMatch(error -> wording(error).startsWith(said));
    }

    private static String wording(int error) {
        byte[] text = new byte[1024];
        Kernel32.FormatMessageW(Kernel32.FORMAT_MESSAGE_FROM_SYSTEM, 0, error, 0, text, text.length / 2, null);
        return new String(text, UTF_16LE);
    }

    private static boolean isConsole(long handle) {
        return Kernel32.GetConsoleMode(handle, new int[1]) != 0;
    }

    /** Writes characters, which need no code page, and so leaves the shell's as it was. */
    private static final class ConsoleWriter extends Writer {
        private final long handle;

        private ConsoleWriter(long handle) {
            this.handle = handle;
        }

        static OutputStream decoding(long handle) {
            try {
                return WriterOutputStream.builder()
                        .setWriter(new ConsoleWriter(handle))
                        .setCharset(UTF_8)
                        .setWriteImmediately(true)
                        .get();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public void write(char[] text, int offset, int length) throws IOException {
            char[] part = Arrays.copyOfRange(text, offset, offset + length);
            if (Kernel32.WriteConsoleW(handle, part, length, new int[1], 0) == 0) {
                throw new IOException(Kernel32.getLastErrorMessage());
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
