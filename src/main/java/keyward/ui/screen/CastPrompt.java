package keyward.ui.screen;

import java.util.List;
import keyward.random.Rng;
import keyward.rules.Monster;
import keyward.run.CastOption;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Spellbook;
import keyward.spell.Rack;
import keyward.spell.Targets;
import keyward.ui.Describer;
import keyward.ui.English;
import keyward.ui.Forecast;
import keyward.ui.Message;
import keyward.ui.Preview;
import keyward.ui.Prospects;
import keyward.ui.Session;
import keyward.ui.WordDraft;
import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Style;
import org.jspecify.annotations.Nullable;

/** Spelling a word, which crosses the map as each letter is typed. Nothing here costs a turn. */
final class CastPrompt {
    private static final int MAX_LENGTH = 20;

    /** The columns that a rack tile and the gap after it take, where there is room. */
    private static final int TILE_PITCH = 4;

    private final Scene scene;
    private final Session session;
    private final Game game;
    private final Targets targets;
    private final Prospects prospects;
    private final Rng shuffler;

    /** The rack's letters in the order shown. */
    private final char[] rack;

    private WordDraft draft;

    /** What Tab offers, once it has been pressed. */
    private @Nullable List<String> suggestions;

    /** Shown in place of the verdict until the next key. */
    private @Nullable String notice;

    private boolean warned;

    CastPrompt(Scene scene, Session session) {
        this.session = session;
        this.scene = scene;
        game = scene.game();
        targets = Spellbook.targets(game);
        prospects = session.prospects();
        rack = Describer.sorted(game.hero().rack()).toCharArray();
        shuffler = game.floor().stream("shuffle", game.turn());
        draft = session.draft("");
    }

    /** A word that can be cast, or null if the player thinks better of it. */
    @Nullable
    Command ask(Window window) {
        while (true) {
            String key = Window.key(window.await(this::paint));
            String word = draft.word();
            CastOption option = draft.option();
            notice = null;
            warned &= key.endsWith("tab") && !window.held();
            switch (key) {
                case "esc" -> {
                    return null;
                }
                case "enter" -> {
                    if (word.isEmpty() || option != null) {
                        return option == null ? null : option.command();
                    }
                    notice = draft.problem() == null ? "That is not a word yet." : null;
                }
                case "tab" -> suggest(1);
                case "shift-tab" -> suggest(-1);
                case "down", "right" -> draft = draft.cycled(1);
                case "up", "left" -> draft = draft.cycled(-1);
                case "space" -> shuffle();
                case "backspace" -> draft = session.draft(word.substring(0, Math.max(0, word.length() - 1)));
                case "ctrl-u", "ctrl-w" -> draft = session.draft("");
                default -> {
                    if (key.matches("[a-zA-Z]") && word.length() < MAX_LENGTH) {
                        draft = session.draft(word + key);
                    }
                }
            }
        }
    }

    private void shuffle() {
        for (int i = rack.length - 1; i > 0; i--) {
            // No letter may stay where it is, so that each press shows something new.
            int other = shuffler.below(i);
            char letter = rack[i];
            rack[i] = rack[other];
            rack[other] = letter;
        }
    }

    private void suggest(int by) {
        if (session.assistNeedsConsent()) {
            if (!warned) {
                warned = true;
                notice = Session.ASSIST_WARNING + " Tab again agrees.";
                return;
            }
            session.acceptAssist();
            scene.mode = session.openRun().run().mode();
        }
        suggestions = suggestions == null ? session.suggestions() : suggestions;
        int at = suggestions.indexOf(draft.word());
        if (suggestions.isEmpty()) {
            notice = "Tab knows no plain word for one monster here.";
        } else {
            draft = session.draft(suggestions.get(Math.floorMod(at < 0 && by < 0 ? -1 : at + by, suggestions.size())));
        }
    }

    private void paint(Canvas canvas) {
        Theme theme = scene.theme();
        MapPainter map = scene.paint(canvas, false);
        CastOption option = draft.option();
        int laid = draft.isTrueWord() ? 0 : draft.laid();
        ThreadPainter thread = new ThreadPainter(
                theme, game, draft.word().substring(0, laid), draft.isTrueWord() ? List.of() : draft.thread());
        labelMonsters(map);
        if (option != null) {
            map.preview(option.step());
        }
        thread.paint(map, laid, option == null ? List.of() : option.step().events());
        new CastPanel(canvas, scene).paint(draft, prospects, targets);

        int y = scene.lineY(0);
        int end = thread.write(canvas, scene.line(canvas, 0, "Cast: ", theme.bright), y, laid);
        end = canvas.text(
                end,
                y,
                English.upper(draft.word().substring(laid)),
                draft.isTrueWord() ? theme.hint.bold() : theme.bad);
        paintRack(canvas, end + 2, y);
        paintVerdict(canvas, option);
        canvas.cursor(end, y);
    }

    /** Puts the earliest place for its letter beside each monster, in green if that is the next to be typed. */
    private void labelMonsters(MapPainter map) {
        Theme theme = scene.theme();
        CastPanel.barred(game, targets).forEach(monster -> map.label(monster.tile(), '/', theme.bad));
        for (Monster monster : targets.monsters()) {
            int earliest = draft.earliest(targets, monster);
            map.label(
                    monster.tile(),
                    earliest > 9 ? '+' : Character.forDigit(earliest, 10),
                    earliest == draft.laid() + 1 ? theme.good.bold().reverse() : theme.bright);
        }
    }

    /** A tile that has been paid leaves a gap. The tiles close up only if a long word needs the room. */
    private void paintRack(Canvas canvas, int leftmost, int y) {
        Theme theme = scene.theme();
        int right = scene.frame.left + scene.frame.width();
        String label = rack.length == 0 ? "Your rack is empty" : "Rack ";
        int pitch = right - label.length() - TILE_PITCH * rack.length >= leftmost ? TILE_PITCH : 2;
        int x = canvas.text(Math.max(leftmost, right - label.length() - pitch * rack.length), y, label, theme.quiet);
        String unpaid = English.upper(draft.paid());
        for (char letter : rack) {
            boolean paid = unpaid.indexOf(letter) >= 0;
            unpaid = Rack.without(unpaid, String.valueOf(letter));
            String face = paid ? "_" : String.valueOf(letter);
            canvas.text(
                    x,
                    y,
                    pitch == TILE_PITCH ? " " + face + " " : face,
                    paid ? theme.quiet : ThreadPainter.paid(theme));
            x += pitch;
        }
    }

    /** A verdict too long for its line takes that of the keys as well. */
    private void paintVerdict(Canvas canvas, @Nullable CastOption option) {
        Theme theme = scene.theme();
        Message verdict = notice != null ? Message.notable(notice) : verdict(option);
        List<String> lines = Wrap.lines(verdict.text(), scene.frame.width());
        Style style = theme.tone(verdict.tone());
        scene.line(canvas, 1, lines.get(0), style);
        scene.line(canvas, 2, lines.size() > 1 ? lines.get(1) : keys(), lines.size() > 1 ? style : theme.quiet);
    }

    private Message verdict(@Nullable CastOption option) {
        if (option != null) {
            Preview preview = new Preview(game, option.command(), null, option.step());
            String warning = preview.warning();
            String which = draft.options().size() > 1
                    ? " (" + (draft.choice() + 1) + "/" + draft.options().size() + ")"
                    : "";
            String text = "Enter" + which + ": " + Forecast.spell(game, option.command()) + "."
                    + (warning == null ? "" : " " + warning);
            return preview.harm() > 0 || warning != null ? Message.bad(text) : Message.good(text);
        }
        Message problem = draft.problem();
        if (problem != null) {
            return problem;
        }
        if (!draft.word().isEmpty()) {
            Monster passed = draft.passedOver(targets);
            return passed == null
                    ? Message.plain("Keep going: this can become a word.")
                    : Message.notable("Your rack pays that letter: the " + Describer.pieceName(passed)
                            + " is too far for this place.");
        }
        return Message.plain(
                targets.monsters().isEmpty()
                        ? Describer.ECONOMY
                        : "Type a word. Each monster lends its letter, from the place that it shows.");
    }

    private String keys() {
        return (draft.options().size() > 1 ? "Arrows: other threads  " : "")
                + (session.assists() ? "Tab: best words" : "Tab: a plain word") + "  Space: shuffle  Esc: cancel";
    }
}
