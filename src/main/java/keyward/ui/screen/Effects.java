package keyward.ui.screen;

import keyward.rules.Event;
import keyward.rules.Monster;
import keyward.rules.Move;
import keyward.rules.Plane;
import keyward.run.Turn;
import keyward.solver.View;

/** The brief flash that shows a turn's shots, spells and blows. It is drawn over the finished frame. */
final class Effects {
    static final int MILLIS = 130;

    private Effects() {}

    static boolean any(Turn turn) {
        if (turn.after().depth() != turn.before().depth()) {
            return false;
        }
        for (Event event : turn.events()) {
            if (event.type() == Event.Type.HIT
                    || event.type() == Event.Type.RELEASED
                    || event.type() == Event.Type.SPIKED) {
                return true;
            }
        }
        return false;
    }

    static void paint(MapPainter map, Theme theme, View view, Turn turn) {
        for (Event event : turn.events()) {
            Monster aimer =
                    event.type() == Event.Type.RELEASED ? turn.before().state().monsterAt(event.from()) : null;
            if (aimer != null) {
                for (int tile : view.marks(aimer)) {
                    spark(
                            map,
                            view,
                            tile,
                            Sprite.of(stroke(theme, view.plane().heading(event.from(), tile)), theme.gold.bold()));
                }
            } else if (event.type() == Event.Type.HIT && event.actor() == null) {
                trail(map, theme, view, event);
            }
        }
        for (Event event : turn.events()) {
            if (event.harmsPlayer()) {
                map.highlight(event.to(), theme.alert(theme.danger));
            } else if (event.type() == Event.Type.SLAIN) {
                spark(map, view, event.to(), Sprite.of("**", theme.bright));
            } else if (event.type() == Event.Type.HIT && view.seen().monsterAt(event.to()) != null) {
                map.highlight(event.to(), theme.bright.reverse());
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
    private static void trail(MapPainter map, Theme theme, View view, Event event) {
        Plane plane = view.plane();
        int dx = plane.x(event.to()) - plane.x(event.from());
        int dy = plane.y(event.to()) - plane.y(event.from());
        int length = Math.max(Math.abs(dx), Math.abs(dy));
        for (int i = 1; i < length; i++) {
            int tile =
                    event.from() + plane.tile(Math.round((float) dx * i / length), Math.round((float) dy * i / length));
            spark(map, view, tile, Sprite.of("* ", theme.hint.bold()));
        }
    }

    /** Never hides the player or a monster. */
    private static void spark(MapPainter map, View view, int tile, Sprite sprite) {
        if (view.lit(tile) && tile != view.player() && view.monsterAt(tile) == null) {
            map.overlay(tile, sprite);
        }
    }
}
