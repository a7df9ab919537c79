package keyward.ui.screen;

import java.util.List;
import java.util.Locale;
import keyward.rules.Feature;
import keyward.rules.Monster;
import keyward.rules.Step;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Refusal;
import keyward.run.Spellbook;
import keyward.run.Vaults;
import keyward.spell.Rack;
import keyward.ui.Describer;
import keyward.ui.English;
import keyward.ui.Forecast;
import keyward.ui.Message;
import keyward.ui.Preview;
import keyward.ui.Reasons;
import keyward.ui.Session;
import keyward.ui.terminal.Canvas;
import org.jspecify.annotations.Nullable;

/** Spelling a word, with what it would do shown as each letter is typed. Nothing here costs a turn. */
final class CastPrompt {
    private static final int MAX_LENGTH = 16;

    private final Scene scene;
    private final Session session;
    private final Game game;
    private final Spellbook spellbook;
    private final List<String> suggestions;
    private String word = "";

    CastPrompt(Scene scene, Session session, Spellbook spellbook) {
        this.session = session;
        this.scene = scene;
        this.spellbook = spellbook;
        game = scene.game();
        suggestions = session.suggestions();
    }

    /** A word that can be cast, or null if the player thinks better of it. */
    @Nullable
    Command ask(Window window) {
        while (true) {
            String key = Window.key(window.await(this::paint));
            switch (key) {
                case "esc" -> {
                    return null;
                }
                case "enter" -> {
                    if (word.isEmpty() || session.preview(session.spell(word)).refusal() == null) {
                        return word.isEmpty() ? null : session.spell(word);
                    }
                }
                case "tab", "down", "right" -> suggest(1);
                case "shift-tab", "up", "left" -> suggest(-1);
                case "backspace" -> word = word.substring(0, Math.max(0, word.length() - 1));
                case "ctrl-u", "ctrl-w" -> word = "";
                default -> type(key.toLowerCase(Locale.ROOT));
            }
        }
    }

    private void type(String key) {
        if (key.length() == 1 && key.charAt(0) >= 'a' && key.charAt(0) <= 'z' && word.length() < MAX_LENGTH) {
            word += key;
        }
    }

    private void suggest(int by) {
        int at = suggestions.indexOf(word);
        if (!suggestions.isEmpty()) {
            word = suggestions.get(Math.floorMod(at < 0 && by < 0 ? -1 : at + by, suggestions.size()));
        }
    }

    private void paint(Canvas canvas) {
        Theme theme = scene.theme();
        MapPainter map = scene.paint(canvas, false);
        Preview preview = session.preview(session.spell(word));
        Step step = preview.step();
        if (step != null) {
            map.preview(step);
        } else if (spellbook.canComplete(game, word)) {
            for (Monster monster : scene.view().seen().monsters()) {
                if (word.indexOf(monster.kind().letter()) >= 0 && !monster.immune()) {
                    map.flag(monster.tile(), '?', theme.alert(theme.target));
                }
            }
        }
        int end = scene.line(canvas, 0, "Cast: " + English.upper(word), theme.bright);
        Feature fitted = Vaults.openedBy(game, word);
        Feature vault = fitted != null
                ? fitted
                : Vaults.inReach(game).stream().findFirst().orElse(null);
        String rest = "left: " + Describer.spelt(Rack.without(game.hero().rack(), word));
        canvas.text(
                Math.max(end + 2, scene.frame.left + 24),
                scene.lineY(0),
                vault == null ? rest : rest + "   seal: " + Describer.seal(vault.text()),
                theme.quiet);
        Message verdict = step != null ? effect(step) : problem(preview.refusal());
        scene.line(canvas, 1, verdict.text(), theme.tone(verdict.tone()));
        String warning = preview.warning();
        scene.line(canvas, 2, warning == null ? keys() : warning, warning == null ? theme.hint : theme.bad);
        canvas.cursor(end, scene.lineY(0));
    }

    private Message effect(Step step) {
        String text = Forecast.spell(game, Spellbook.cast(game, word));
        return step.harm() > 0 ? Message.bad("Enter: " + text + ".") : Message.good("Enter: " + text + ".");
    }

    private Message problem(@Nullable Refusal refusal) {
        if (word.isEmpty() || refusal == null) {
            return Message.plain("Spell a word. It strikes the monsters in view whose initials it holds.");
        }
        Command cast = session.spell(word);
        if (!Rack.missing(game.hero().rack(), word).isEmpty()) {
            return Message.bad(Reasons.refused(Refusal.NOT_IN_RACK, game, cast));
        }
        if (refusal == Refusal.TOO_SHORT || refusal == Refusal.NOT_A_WORD) {
            return spellbook.canComplete(game, word)
                    ? Message.plain("Keep going: this can become a word.")
                    : Message.bad("No word from your rack starts like this.");
        }
        return Message.notable("That is a word. " + Reasons.refused(refusal, game, cast));
    }

    private String keys() {
        if (suggestions.isEmpty()) {
            return "Esc cancels. No common word from your rack would do anything here.";
        }
        int first = Math.max(0, suggestions.indexOf(word) - 2);
        StringBuilder line = new StringBuilder("Esc cancels. Tab:");
        for (String suggestion : suggestions.subList(first, Math.min(suggestions.size(), first + 6))) {
            line.append(
                    suggestion.equals(word) ? " [" + English.upper(suggestion) + "]" : " " + English.upper(suggestion));
        }
        return line.toString();
    }
}
