package keyward.ui.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * A small program for {@link TerminalIT}: it shows the inputs it gets. {@code q} quits, {@code !} throws, {@code x}
 * exits without closing, and {@code w} has another thread wake it. With {@code piped} it also shows standard input.
 */
public final class Echo {
    private Echo() {}

    public static void main(String[] arguments) throws InterruptedException, IOException {
        boolean piped = List.of(arguments).contains("piped");
        var options = new TerminalDisplay.Options(Capabilities.from(System.getenv()), true, System::nanoTime, piped);
        FutureTask<Display> opening = new FutureTask<>(() -> TerminalDisplay.open(options));
        new Thread(opening).start();
        String last;
        try (Display display = opening.get()) {
            last = run(display, piped ? new String(System.in.readAllBytes(), UTF_8).strip() : "");
        } catch (ExecutionException e) {
            last = e.getCause().getMessage();
        }
        System.err.println("ended: " + last);
    }

    static String describe(Input input) {
        return input instanceof Input.Key key ? key.name() : input.toString();
    }

    private static String run(Display display, String data) {
        StringBuilder log = new StringBuilder("got:");
        while (true) {
            draw(display.canvas(), data, log.toString());
            display.show();
            Input input = display.take();
            String name = describe(input);
            if (input instanceof Input.Closed || name.equals("q")) {
                return name;
            } else if (name.equals("!")) {
                throw new IllegalStateException("asked to fail");
            } else if (name.equals("x")) {
                System.exit(3);
            } else if (name.equals("w")) {
                new Thread(display::wake).start();
            } else if (!(input instanceof Input.Resize)) {
                log.append(' ').append(name);
            }
        }
    }

    private static void draw(Canvas canvas, String data, String log) {
        canvas.clear();
        canvas.text(0, 0, "size " + canvas.width() + "x" + canvas.height() + " " + data, Style.PLAIN);
        canvas.text(0, 1, "é·日本|", Style.of(0xFF2010, 0x000060).bold());
        canvas.put(canvas.width() - 1, canvas.height() - 1, '#', Style.PLAIN);
        for (int row = 0; row * canvas.width() < log.length(); row++) {
            canvas.text(0, 2 + row, log.substring(row * canvas.width()), Style.PLAIN);
        }
        canvas.cursor(2, 1);
    }
}
