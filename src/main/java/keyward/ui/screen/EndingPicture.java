package keyward.ui.screen;

import java.util.List;
import java.util.stream.Stream;
import keyward.run.Game;
import keyward.run.MissedWord;
import keyward.run.Run;
import keyward.run.Status;
import keyward.run.Visit;
import keyward.ui.Message;
import keyward.ui.Summary;
import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Style;
import org.jspecify.annotations.Nullable;

/** The story of a finished run on one screen, with room at the right for what to do next. */
final class EndingPicture {
    private static final int WIDTH = 78;
    private static final int HEIGHT = 24;
    private static final int CHOICES_WIDTH = 28;

    /** The lines above the maps, and the fewest for the maps and choices. */
    private static final int HEAD = 3;

    private static final int LEAST_MIDDLE = 9;
    private static final int MOST_MIDDLE = 13;

    private static final int JOURNEY_LINES = 3;
    private static final int JOURNEY_MARGIN = 8;

    private final Scene scene;
    private final Run run;
    private final List<Message> notes;
    private final String again;
    private final @Nullable WordPicture best;

    /** Null while it is being looked for. */
    private @Nullable List<WordPicture> missed;

    /** {@code notes} go under the journey. The last ones are left out of a window that is too low. */
    EndingPicture(Scene scene, Run run, @Nullable WordPicture best, List<Message> notes, String again) {
        this.scene = scene;
        this.run = run;
        this.best = best;
        this.notes = notes;
        this.again = again;
    }

    void showMissed(@Nullable MissedWord word) {
        missed = word == null ? List.of() : List.of(WordPicture.of(word));
    }

    /** Draws everything but the choices, and says where they go. */
    Dialog.Area paint(Canvas canvas) {
        Theme theme = scene.theme();
        canvas.clear(theme.text);
        canvas.hideCursor();
        int width = Math.min(WIDTH, canvas.width() - 2);
        int left = (canvas.width() - width) / 2;
        int height = Math.min(HEIGHT + 4, canvas.height());
        int top = (canvas.height() - height) / 2;
        head(canvas, left, top, width);

        List<Message> lines = wrapped(notes, width);
        List<Message> foot = wrapped(List.of(new Message("Play it again: " + again, Message.Tone.HINT)), width);
        int room = height - HEAD - JOURNEY_LINES - 1 - foot.size();
        int middle = Math.max(LEAST_MIDDLE, Math.min(MOST_MIDDLE, room - lines.size() - 1));
        int panel = (width - CHOICES_WIDTH) / 2;
        int y = top + HEAD;
        word(canvas, "Best word", best, "You cast no word.", left, y, panel - 1, middle);
        word(
                canvas,
                "Best missed",
                missed == null || missed.isEmpty() ? null : missed.get(0),
                missed == null ? "Looking back..." : "Nothing better.",
                left + panel,
                y,
                panel - 1,
                middle);
        journey(canvas, left, y + middle + 1, width);

        int spare = Math.max(0, room - middle);
        int line = y + middle + 1 + JOURNEY_LINES + (spare > lines.size() ? 1 : 0);
        for (Message message :
                Stream.concat(lines.stream().limit(spare), foot.stream()).toList()) {
            canvas.text(left, line++, message.text(), theme.tone(message.tone()));
        }
        return new Dialog.Area(left + width - CHOICES_WIDTH, y, CHOICES_WIDTH, middle);
    }

    private static List<Message> wrapped(List<Message> messages, int width) {
        return messages.stream()
                .flatMap(message ->
                        Wrap.lines(message.text(), width).stream().map(text -> new Message(text, message.tone())))
                .toList();
    }

    private void head(Canvas canvas, int left, int top, int width) {
        Theme theme = scene.theme();
        boolean won = run.game().status() == Status.WON;
        int x = canvas.text(
                left,
                top,
                won ? " You win! " : " You died ",
                won ? ThreadPainter.lent(theme).bold() : theme.alert(theme.danger));
        canvas.text(x + 1, top, Summary.fate(run.game()), won ? theme.good.bold() : theme.bad);
        x = left;
        int y = top + 1;
        for (Message figure : Summary.statistics(run)) {
            if (x > left && x + figure.text().length() > left + width) {
                x = left;
                y++;
            }
            x = canvas.text(x, y, Canvas.clip(figure.text(), width), theme.tone(figure.tone())) + 2;
        }
    }

    private void word(
            Canvas canvas,
            String title,
            @Nullable WordPicture picture,
            String otherwise,
            int left,
            int top,
            int width,
            int height) {
        Theme theme = scene.theme();
        String floor = picture == null ? "" : ", floor " + picture.game().depth();
        canvas.text(left, top, title.length() + floor.length() <= width ? title + floor : title, theme.bright);
        if (picture == null) {
            canvas.text(left, top + 1, Canvas.clip(otherwise, width), theme.quiet);
        } else {
            picture.paint(canvas, scene, left, top + 1, width, height - 1);
        }
    }

    /** A band for up to ten floors in their regions' colours, over the turns and damage of each. */
    private void journey(Canvas canvas, int left, int top, int width) {
        Theme theme = scene.theme();
        Game game = run.game();
        int step = (width - JOURNEY_MARGIN) / 10;
        int first = Math.max(1, game.visits().size() - 9);
        int last = Math.min(first + 9, game.dungeon().floors());
        canvas.text(left, top, "Journey", theme.bright);
        canvas.text(left, top + 1, "Turns", theme.quiet);
        canvas.text(left, top + 2, "Damage", theme.quiet);
        // Drawn from the right, so that a region's name can run on over its later floors.
        for (int depth = last; depth >= first; depth--) {
            int x = left + JOURNEY_MARGIN + (depth - first) * step;
            if (depth > game.visits().size()) {
                canvas.fill(x, top, step - 1, 1, theme.glyph("·", ".").charAt(0), theme.quiet);
                continue;
            }
            Theme.Region region = region(depth);
            Style band =
                    theme.shaded ? theme.bright.withBackground(theme.surface(region.face())) : theme.text.reverse();
            boolean enters = depth == first || !region(depth - 1).name().equals(region.name());
            canvas.fill(x, top, step, 1, ' ', band);
            canvas.text(x, top, region.name().isEmpty() ? " " + depth : enters ? " " + region.name() : "", band);
            Visit visit = game.visits().get(depth - 1);
            boolean died = game.status() == Status.DEAD && depth == game.depth();
            canvas.text(x + 1, top + 1, String.valueOf(visit.state().turn()), theme.text);
            canvas.text(
                    x + 1,
                    top + 2,
                    visit.damage() == 0 ? "-" : visit.damage() + (died ? " X" : ""),
                    visit.damage() == 0 ? theme.good : theme.bad);
        }
    }

    private Theme.Region region(int depth) {
        return Theme.region(run.game().dungeon().level(depth), depth);
    }
}
