package keyward.ui.screen;

import keyward.grid.Move;
import keyward.grid.TileMap;
import keyward.rules.Event;
import keyward.rules.Monster;
import keyward.run.Command;
import keyward.run.Turn;
import keyward.solver.View;

/** The brief flash that shows a turn's shots, spells and blows. It is drawn over the finished frame. */
final class Flashes {
    static final int MILLIS = 130;

    private Flashes() {}

    static boolean any(Turn turn) {
        if (turn.after().depth() != turn.before().depth()) {
            return false;
        }
        for (Event event : turn.events()) {
            if (event instanceof Event.Wound || event instanceof Event.PlayerHurt || event instanceof Event.Released) {
                return true;
            }
        }
        return false;
    }

    static void paint(MapPainter map, Theme theme, View view, Turn turn) {
        boolean threaded =
                turn.command() instanceof Command.Cast cast && !cast.thread().isEmpty();
        for (Event event : turn.events()) {
            Monster aimer =
                    event instanceof Event.Released shot ? turn.before().state().monsterAt(shot.tile()) : null;
            if (aimer != null) {
                for (int tile : view.marks(aimer)) {
                    spark(
                            map,
                            view,
                            tile,
                            Sprite.of(stroke(theme, view.plane().heading(aimer.tile(), tile)), theme.gold.bold()));
                }
            } else if (event instanceof Event.Wound wound && wound.cause().player() && !threaded) {
                trail(map, theme, view, turn.before().state().player(), wound.tile());
            }
        }
        for (Event event : turn.events()) {
            if (event instanceof Event.PlayerHurt hurt) {
                map.highlight(hurt.tile(), theme.alert(theme.danger));
            } else if (event instanceof Event.Slain slain) {
                spark(map, view, slain.tile(), Sprite.of("**", theme.bright));
            } else if (event instanceof Event.Hurt hurt && view.seen().monsterAt(hurt.tile()) != null) {
                map.highlight(hurt.tile(), theme.bright.reverse());
            }
        }
    }

    private static String stroke(Theme theme, Move heading) {
        return switch (heading) {
            case EAST, WEST -> theme.glyph("──", "--");
            case NORTH, SOUTH -> theme.glyph("│ ", "| ");
            case WAIT -> "* ";
        };
    }

    /** Sparks from the player to whatever they struck from afar. */
    private static void trail(MapPainter map, Theme theme, View view, int from, int to) {
        TileMap plane = view.plane();
        int dx = plane.x(to) - plane.x(from);
        int dy = plane.y(to) - plane.y(from);
        int length = Math.max(Math.abs(dx), Math.abs(dy));
        for (int i = 1; i < length; i++) {
            int tile = from + plane.tile(Math.round((float) dx * i / length), Math.round((float) dy * i / length));
            spark(map, view, tile, Sprite.of("* ", theme.hint.bold()));
        }
    }

    /** Never hides the player or a monster. */
    static void spark(MapPainter map, View view, int tile, Sprite sprite) {
        if (view.lit(tile) && tile != view.player() && view.monsterAt(tile) == null) {
            map.overlay(tile, sprite);
        }
    }
}
