package keyward.ui.screen;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import keyward.content.boons.Boon;
import keyward.content.words.TrueWord;
import keyward.grid.Move;
import keyward.rules.Clock;
import keyward.rules.Effect;
import keyward.rules.Kind;
import keyward.rules.Monster;
import keyward.rules.Mood;
import keyward.run.Casting;
import keyward.run.Command;
import keyward.run.Game;
import keyward.solver.Proof;
import keyward.solver.View;
import keyward.spell.Rack;
import keyward.ui.Control;
import keyward.ui.Dangers;
import keyward.ui.Describer;
import keyward.ui.English;
import keyward.ui.Keymap;
import keyward.ui.PuzzleRun;
import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Style;
import org.jspecify.annotations.Nullable;

/** Draws the column beside the map: the player's state, what each move would cost, and the monsters in view. */
final class Sidebar {
    private static final int WIDTH = Frame.SIDEBAR_WIDTH;
    private static final int BAR = 14;

    private final Canvas canvas;
    private final Sprites sprites;
    private final Theme theme;
    private final Game game;
    private final int left;
    private int y;
    private int bottom;

    /** In a run of puzzles, this takes the place of the health and the score. */
    PuzzleRun.@Nullable Standing puzzle;

    Sidebar(Canvas canvas, Frame frame, Sprites sprites, Game game) {
        this.canvas = canvas;
        this.sprites = sprites;
        this.game = game;
        theme = sprites.theme;
        left = frame.sidebarLeft();
        y = frame.top;
        bottom = frame.top + frame.rows;
    }

    /** Lines that stay at the bottom, added from the last upward. */
    void foot(String text, Style style) {
        String dots = theme.glyph("…", "...");
        canvas.text(
                left,
                --bottom,
                Canvas.widthOf(text) <= WIDTH ? text : Canvas.clip(text, WIDTH - dots.length()) + dots,
                style);
    }

    void paint(View view, Keymap keymap, @Nullable Dangers dangers, String prospect) {
        if (puzzle == null) {
            heading();
            health();
            goal();
            boss();
            clock();
        } else {
            standing(puzzle);
        }
        rack();
        if (!prospect.isEmpty()) {
            int x = canvas.text(left, y, " " + keymap.first(Control.CAST) + " ", ThreadPainter.lent(theme));
            canvas.text(x + 1, y, prospect, theme.gold.bold());
        }
        y++;

        boons(keymap);
        y++;
        if (dangers != null) {
            moves(dangers);
        }
        List<Monster> shown = new ArrayList<>(Describer.monsters(view));
        shown.addAll(game.floor().puzzle() ? view.outOfSight() : List.of());
        monsters(shown.stream().filter(monster -> !monster.kind().inert()).toList());
    }

    /** Ends a line with text at its right edge. A space always parts it from what is to its left. */
    private void right(String text, Style style) {
        int x = left + WIDTH - text.length();
        if (!text.isEmpty()) {
            canvas.put(x - 1, y, ' ', theme.text);
        }
        canvas.text(x, y++, text, style);
    }

    private void standing(PuzzleRun.Standing standing) {
        canvas.text(left, y++, standing.name(), theme.bright);
        goal();
        boolean over = standing.shortest() > 0 && game.state().turn() > standing.shortest();
        canvas.text(left, y, "Turn " + game.state().turn(), over ? theme.gold : theme.text);
        right(
                standing.impossible()
                        ? "No solution"
                        : standing.shortest() == 0 ? "" : "Shortest " + standing.shortest(),
                standing.impossible() ? theme.bad : theme.text);
        int countdown = game.floor().clock().countdown(game.state().turn());
        canvas.text(left, y, countdown == 0 ? "" : "Foes in " + countdown, theme.quiet);
        right(
                standing.best() == 0 ? "" : "Your best " + standing.best(),
                standing.best() <= standing.shortest() ? theme.good : theme.quiet);
    }

    private void heading() {
        int end = canvas.text(
                left, y, "Floor " + game.depth() + "/" + game.dungeon().floors(), theme.bright);
        boolean fits = end + sprites.region.name().length() < left + WIDTH;
        right(game.dungeon().shape() == null || !fits ? "" : sprites.region.name(), theme.ink(sprites.region.wall()));
    }

    private void health() {
        int max = game.hero().maxHealth();
        Style full = 3 * game.health() <= max || game.health() == 1 ? theme.bad : theme.good;
        int size = theme.unicode ? Math.max(1, BAR / max) : 1;
        int cells = Math.min(BAR, size * max);
        int filled = (cells * game.health() + max - 1) / max;
        for (int i = 0; i < cells; i++) {
            // Each point of health ends in half a block, so that the points can be counted.
            boolean last = i % size == size - 1;
            String glyph = i < filled ? theme.glyph(last ? "▌" : "█", "#") : theme.glyph("·", "-");
            canvas.text(left + i, y, glyph, i < filled ? full : theme.quiet);
        }
        right((max < 10 ? "HP " : "") + game.health() + "/" + max, full);
    }

    private void goal() {
        canvas.text(left, y, Describer.goal(game), theme.gold);
        right(game.state().hasKey() ? "" + sprites.key().left() + sprites.key().right() : "", theme.gold.bold());
    }

    /** The boss's name, with a gap for each letter that has been broken. */
    private void boss() {
        Kind boss = game.floor().boss();
        if (boss == null || game.state().bosses() == 0) {
            return;
        }
        List<Integer> places = game.state().monsters().stream()
                .filter(monster -> monster.kind().equals(boss))
                .map(boss::place)
                .toList();
        int x = canvas.text(left, y, "Boss ", theme.quiet);
        for (int i = 0; i < boss.id().length(); i++) {
            boolean whole = places.contains(i) || (boss.parts() == 1 && !places.isEmpty() && i > places.get(0));
            canvas.put(
                    x + 2 * i,
                    y,
                    whole ? Character.toUpperCase(boss.id().charAt(i)) : '_',
                    whole ? theme.letter(boss.letter()) : theme.quiet);
        }
        y++;
    }

    private void clock() {
        Proof proof = game.level().proof();
        canvas.text(left, y, "Turn " + game.state().turn(), theme.quiet);
        boolean doubtful = game.level().doubtful();
        right(doubtful ? proof.verdict().id() : bestWord(), doubtful ? theme.bad : theme.hint);
        int countdown = game.floor().clock().countdown(game.state().turn());
        canvas.text(left, y, "Score " + game.tally().score(), theme.text);
        if (!game.state().effects().isEmpty()) {
            Effect.Active active = game.state().effects().get(0);
            right(English.capital(active.effect().id()) + " " + active.turns(), theme.good);
        } else {
            right(countdown == 0 ? "" : "Foes in " + countdown, countdown <= Clock.WARNING ? theme.bad : theme.quiet);
        }
    }

    private void rack() {
        String letters = Describer.sorted(game.hero().rack());
        int size = game.hero().rackSize();
        int x = canvas.text(left, y, "Rack ", theme.quiet);
        int pitch = x + 2 * size <= left + WIDTH ? 2 : 1;
        for (int i = 0; i < size; i++) {
            boolean held = i < letters.length();
            Style style = held ? theme.bright : theme.quiet;
            canvas.put(x + pitch * i, y, held ? letters.charAt(i) : '_', style);
        }
        y++;
        x = left;
        for (TrueWord word : game.hero().words()) {
            if (Rack.missing(game.hero().rack(), Casting.cost(game, new Command.Cast(word.word(), List.of())))
                            .isEmpty()
                    && x + word.word().length() <= left + WIDTH) {
                x = x > left ? x : canvas.text(x, y, "Ready ", theme.quiet);
                x = canvas.text(x, y, English.upper(word.word()), theme.hint) + 1;
            }
        }
        y += x > left ? 1 : 0;
    }

    /** Each action boon with its key and its uses left, two to a line where they fit, and then the other slots. */
    private void boons(Keymap keymap) {
        int x = left;
        for (Boon boon : game.hero().actions()) {
            int uses = game.hero().usesLeft(boon);
            String key = keymap.first(boon, game.hero());
            String label = " " + boon.id() + " " + uses;
            if (x > left && x + Canvas.widthOf(key + label) > left + WIDTH) {
                x = left;
                y++;
            }
            x = canvas.text(x, y, key, uses > 0 ? theme.bright : theme.quiet);
            x = Math.max(canvas.text(x, y, label, uses > 0 ? theme.text : theme.quiet) + 1, left + (WIDTH + 1) / 2);
        }
        y += x > left ? 1 : 0;
        String gifts = game.hero().slots().stream()
                .filter(boon -> boon.uses() == 0)
                .map(Boon::id)
                .collect(Collectors.joining(" "));
        for (String line : gifts.isEmpty() ? List.<String>of() : Wrap.lines(gifts, WIDTH)) {
            canvas.text(left, y++, line, theme.hint);
        }
    }

    /** The moves that would hurt, a line for each cost, and then the traps. */
    private void moves(Dangers dangers) {
        Map<Integer, List<Move>> byCost = new TreeMap<>();
        for (Move move : Move.ALL) {
            int cost = Math.min(dangers.of(move), game.health());
            if (cost > 0) {
                byCost.computeIfAbsent(cost, unused -> new ArrayList<>()).add(move);
            }
        }
        for (Map.Entry<Integer, List<Move>> line : byCost.entrySet()) {
            String cost = line.getKey() == game.health() ? "FATAL" : "-" + line.getKey() + " HP";
            condition(canvas.text(left, y, " " + cost + " ", theme.alert(theme.danger)), line.getValue(), theme.bad);
        }
        if (!dangers.traps().isEmpty()) {
            condition(canvas.text(left, y, " TRAP ", theme.trap()), dangers.traps(), theme.gold);
        }
    }

    /** Ends a line with the moves that it warns of, as in "if ↑ or wait". */
    private void condition(int x, Collection<Move> moves, Style style) {
        List<String> names = moves.stream().map(this::arrow).toList();
        String text = " if " + String.join(" or ", names);
        canvas.text(
                x,
                y++,
                moves.size() == Move.ALL.size()
                        ? " any move"
                        : x + text.length() <= left + WIDTH ? text : " if " + String.join(" ", names),
                style);
    }

    private String arrow(Move move) {
        return switch (move) {
            case NORTH -> theme.glyph("↑", "N");
            case EAST -> theme.glyph("→", "E");
            case SOUTH -> theme.glyph("↓", "S");
            case WEST -> theme.glyph("←", "W");
            case WAIT -> "wait";
        };
    }

    /** With room to spare, the most pressing monster's rule follows the list. */
    private void monsters(List<Monster> monsters) {
        for (int i = 0; i < monsters.size() && y < bottom; i++) {
            if (y == bottom - 1 && i < monsters.size() - 1) {
                canvas.text(left, y++, "and " + (monsters.size() - i) + " more", theme.quiet);
                break;
            }
            monster(monsters.get(i));
        }
        List<String> rule = monsters.isEmpty() || PuzzlePanel.suits(game)
                ? List.of()
                : Wrap.lines(monsters.get(0).kind().rule(), WIDTH);
        if (y + 1 + rule.size() < bottom) {
            for (String line : rule) {
                canvas.text(left, ++y, line, theme.quiet);
            }
        }
    }

    /** In a tight line the intent is shortened, and then the name, so that the numbers always show. */
    private void monster(Monster monster) {
        Sprite sprite = sprites.monster(monster);
        canvas.put(left, y, sprite.left(), sprite.style());
        String name = monster.kind().id();
        boolean hidden = !game.floor().grid().sees(game.state().player(), monster.tile());
        String intent = hidden ? "hidden" : Describer.intent(monster);
        String health = " " + monster.health();
        int room = WIDTH - 3 - health.length() - (monster.summoned() ? 2 : 0);
        if (name.length() + intent.length() > room) {
            intent = intent.replaceFirst("ing\\b|ned\\b", "");
        }
        name = Canvas.clip(name, room - intent.length());
        canvas.text(
                left + 2,
                y,
                (monster.summoned() ? "(" + name + ")" : name) + health,
                hidden || monster.mood() == Mood.ASLEEP ? theme.quiet : theme.text);
        right(
                intent,
                hidden
                        ? theme.quiet
                        : monster.mood() == Mood.AIMING
                                ? theme.bad
                                : monster.mood() == Mood.HUNTING ? theme.gold : theme.quiet);
    }

    /** The run's best word, as a mark to beat, in the room that the turn leaves. */
    private String bestWord() {
        String word = English.upper(game.tally().bestWord());
        int room = WIDTH - ("Turn " + game.state().turn() + " ").length();
        return word.isEmpty() || word.length() > room ? "" : ("Best " + word).length() > room ? word : "Best " + word;
    }
}
