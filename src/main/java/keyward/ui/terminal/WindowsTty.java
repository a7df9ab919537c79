package keyward.ui.terminal;

import java.io.IOException;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.impl.AbstractWindowsTerminal;
import org.jline.utils.NonBlockingReader;

/** The Windows console, through JLine's system terminal, which turns its key events into escape sequences. */
final class WindowsTty implements Tty {
    private final Terminal terminal;

    WindowsTty() throws IOException {
        terminal = TerminalBuilder.builder()
                .system(true)
                .provider("jni")
                // A TERM left by another shell would send JLine looking for infocmp.
                .type(AbstractWindowsTerminal.TYPE_WINDOWS_VTP)
                .dumb(false)
                .nativeSignals(false)
                .build();
    }

    @Override
    public int read(char[] buffer) throws IOException {
        int c = terminal.reader().read();
        buffer[0] = (char) c;
        return c < 0 ? -1 : 1;
    }

    @Override
    public boolean await(int millis) throws IOException {
        return terminal.reader().peek(millis) != NonBlockingReader.READ_EXPIRED;
    }

    @Override
    public Size size() {
        return terminal.getSize();
    }

    @Override
    public Attributes modes() {
        return terminal.getAttributes();
    }

    @Override
    public void setModes(Attributes modes) {
        terminal.setAttributes(modes);
    }

    @Override
    public void write(String text) {
        terminal.writer().write(text);
        terminal.flush();
    }

    @Override
    public void onResize(Runnable action) {
        terminal.handle(Terminal.Signal.WINCH, signal -> action.run());
    }

    @Override
    public void trackMouse(boolean on) {
        terminal.trackMouse(on ? Terminal.MouseTracking.Normal : Terminal.MouseTracking.Off);
    }

    @Override
    public boolean hasJobControl() {
        return false;
    }

    @Override
    public void close() throws IOException {
        terminal.close();
    }
}
