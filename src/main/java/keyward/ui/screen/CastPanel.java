package keyward.ui.screen;

import java.util.List;
import java.util.stream.Stream;
import keyward.rules.Monster;
import keyward.run.Game;
import keyward.spell.Targets;
import keyward.ui.Describer;
import keyward.ui.English;
import keyward.ui.Forecast;
import keyward.ui.Prospects;
import keyward.ui.WordDraft;
import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Style;

/** What the sidebar shows while a word is typed: what there is to find, each monster's place, and what length pays. */
final class CastPanel {
    /** The floor and the health stay above it. */
    private static final int KEPT_ROWS = 2;

    private final Canvas canvas;
    private final Scene scene;
    private final Theme theme;
    private final int left;
    private final int bottom;
    private int y;

    CastPanel(Canvas canvas, Scene scene) {
        this.canvas = canvas;
        this.scene = scene;
        theme = scene.theme();
        left = scene.frame.sidebarLeft();
        y = scene.frame.top + KEPT_ROWS;
        bottom = scene.frame.logTop();
    }

    void paint(WordDraft draft, Prospects prospects, Targets targets) {
        canvas.fill(left, y, Frame.SIDEBAR_WIDTH, bottom - y, ' ', theme.text);
        y++;
        prospects.sentences().forEach(sentence -> paragraph(sentence, theme.gold.bold()));
        List<String> reward = Wrap.lines(Forecast.nextLetter(draft), Frame.SIDEBAR_WIDTH);
        int end = bottom - reward.size() - 1;
        if (!draft.game().view().seen().monsters().isEmpty()) {
            y++;
            row("Monster", theme.quiet, "its place", theme.quiet);
        }
        List<Monster> listed = Stream.concat(targets.monsters().stream(), barred(draft.game(), targets).stream())
                .toList();
        for (int i = 0; i < listed.size() && y < end; i++) {
            int more = listed.size() - i;
            if (y == end - 1 && more > 1) {
                paragraph("and " + more + " more", theme.quiet);
            } else {
                monster(draft, targets, listed.get(i));
            }
        }
        y++;
        reward.forEach(line -> paragraph(line, theme.hint));
        // The prompt covers the log, where the floor's hint was unless it stands above the board.
        String hint = draft.game().level().notes().hint();
        if (!hint.isEmpty()
                && !PuzzlePanel.suits(draft.game())
                && y + Wrap.lines(hint, Frame.SIDEBAR_WIDTH).size() < bottom) {
            y++;
            paragraph(hint, theme.text);
        }
    }

    private void monster(WordDraft draft, Targets targets, Monster monster) {
        String name = "  " + monster.kind().id() + " " + monster.health();
        int line = y;
        int earliest = targets.monsters().contains(monster) ? draft.earliest(targets, monster) : 0;
        if (earliest == 0) {
            row(name, theme.quiet, whyBarred(draft.game(), monster), theme.bad);
        } else if (draft.place(monster) > 0) {
            row(name, theme.text, "[" + English.ordinal(draft.place(monster)) + "]", ThreadPainter.lent(theme));
        } else if (earliest == draft.laid() + 1) {
            row(name, theme.text, "next", theme.good.bold());
        } else {
            row(name, theme.text, "from " + English.ordinal(earliest), theme.text);
        }
        canvas.put(
                left,
                line,
                Character.toUpperCase(monster.letter()),
                scene.sprites().monster(monster).style());
    }

    /** The monsters in view that can lend no letter. */
    static List<Monster> barred(Game game, Targets targets) {
        return game.view().seen().monsters().stream()
                .filter(monster ->
                        !monster.kind().inert() && !targets.monsters().contains(monster))
                .toList();
    }

    private static String whyBarred(Game game, Monster monster) {
        if (monster.immune()) {
            return Describer.intent(monster);
        }
        return monster.silencer(game.floor().grid(), game.view().seen().monsters()) != null ? "silenced" : "cut off";
    }

    private void row(String name, Style nameStyle, String note, Style noteStyle) {
        int noteLeft = Frame.SIDEBAR_WIDTH - note.length();
        canvas.text(left, y, Canvas.clip(name, noteLeft - 1), nameStyle);
        canvas.text(left + noteLeft, y++, note, noteStyle);
    }

    private void paragraph(String text, Style style) {
        for (String line : Wrap.lines(text, Frame.SIDEBAR_WIDTH)) {
            if (y < bottom) {
                canvas.text(left, y++, line, style);
            }
        }
    }
}
