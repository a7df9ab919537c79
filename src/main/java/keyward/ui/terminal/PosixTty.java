package keyward.ui.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import org.jline.nativ.CLibrary;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.impl.jni.JniNativePty;
import org.jline.terminal.spi.Pty;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jline.utils.Signals;

/**
 * The terminal on standard output, through JLine's native pty. JLine's full {@code Terminal} would parse terminfo at
 * every start, and cannot set modes when standard input is a pipe.
 */
final class PosixTty implements Tty {
    private static final int STDIN = 0;
    private static final int STDOUT = 1;

    private final Pty pty;
    private final OutputStream screen;
    private final FileChannel keyboard;
    private final Reader keys;
    private final int polled;

    PosixTty(TerminalProvider provider, boolean keysOnStdin) throws IOException {
        this(
                new JniNativePty(provider, SystemStream.Output, -1, null, STDOUT, FileDescriptor.out, "stdout") {},
                keysOnStdin ? new FileInputStream(FileDescriptor.in) : new FileInputStream("/dev/tty"),
                keysOnStdin ? STDIN : STDOUT);
    }

    /** The game's end of a pseudo-terminal that this process made. */
    PosixTty(JniNativePty pty) {
        this(pty, new FileInputStream(pty.getSlaveFD()), pty.getSlave());
    }

    private PosixTty(JniNativePty pty, FileInputStream input, int polled) {
        this.pty = pty;
        this.polled = polled;
        screen = new FileOutputStream(pty.getSlaveFD());
        keyboard = input.getChannel();
        keys = new InputStreamReader(new Keyboard(), UTF_8);
    }

    @Override
    public int read(char[] buffer) throws IOException {
        return keys.read(buffer);
    }

    @Override
    public boolean await(int millis) {
        return CLibrary.pollForInput(polled, millis) > 0;
    }

    @Override
    public Size size() throws IOException {
        return pty.getSize();
    }

    @Override
    public Attributes modes() throws IOException {
        return pty.getAttr();
    }

    @Override
    public void setModes(Attributes modes) throws IOException {
        pty.setAttr(modes);
    }

    @Override
    public void write(String text) throws IOException {
        screen.write(text.getBytes(UTF_8));
    }

    @Override
    public void onResize(Runnable action) {
        Signals.register("WINCH", action);
    }

    @Override
    public void trackMouse(boolean on) {}

    @Override
    public boolean hasJobControl() {
        return true;
    }

    @Override
    public void close() throws IOException {
        keyboard.close();
    }

    /** Only a channel's read ends when it is closed, and {@code Channels.newInputStream} would try to seek in it. */
    private final class Keyboard extends InputStream {
        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            return keyboard.read(ByteBuffer.wrap(bytes, offset, length));
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }
    }
}
