package keyward.ui.terminal;

import java.io.IOException;
import org.jline.terminal.Attributes;
import org.jline.terminal.Attributes.ControlChar;
import org.jline.terminal.Attributes.InputFlag;
import org.jline.terminal.Attributes.LocalFlag;

/** Takes a terminal from the shell, and gives it back as it was. */
final class FullScreen {
    private static final String ALTERNATE_SCREEN = "\033[?1049h";
    /** Bracketed paste, and no wrapping: a frame drawn just as the window shrinks must not scroll it. */
    private static final String MODES = "\033[?2004h\033[?7l";

    private static final String MOUSE = "\033[?1000h\033[?1006h";
    private static final String NO_MOUSE = "\033[?1000l\033[?1006l";
    /** It clears first, for terminals that have no alternate screen. */
    private static final String LEAVE = "\033[?2004l\033[?7h\033[m\033[H\033[J\033[?1049l\033[?25h";

    private final Tty tty;
    private final boolean mouse;
    private final Attributes original;
    private boolean active;

    FullScreen(Tty tty, boolean mouse) throws IOException {
        this.tty = tty;
        this.mouse = mouse;
        original = tty.modes();
    }

    boolean isActive() {
        return active;
    }

    /** Safe to repeat, as after a stop that gave no warning. In a background job it waits for {@code fg}. */
    void enter() throws IOException {
        Attributes raw = new Attributes(original);
        for (LocalFlag flag : new LocalFlag[] {LocalFlag.ICANON, LocalFlag.ECHO, LocalFlag.IEXTEN, LocalFlag.ISIG}) {
            raw.setLocalFlag(flag, false);
        }
        for (InputFlag flag : new InputFlag[] {InputFlag.IXON, InputFlag.ICRNL, InputFlag.INLCR, InputFlag.IGNCR}) {
            raw.setInputFlag(flag, false);
        }
        raw.setControlChar(ControlChar.VMIN, 1);
        raw.setControlChar(ControlChar.VTIME, 0);
        tty.setModes(raw);
        tty.trackMouse(mouse);
        String screen = active ? "" : ALTERNATE_SCREEN;
        active = true;
        tty.write(screen + MODES + (mouse ? MOUSE : ""));
    }

    void leave() throws IOException {
        if (!active) {
            return;
        }
        active = false;
        try {
            tty.write((mouse ? NO_MOUSE : "") + LEAVE);
        } finally {
            tty.trackMouse(false);
            tty.setModes(original);
        }
    }
}
