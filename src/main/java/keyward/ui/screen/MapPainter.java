package keyward.ui.screen;

import java.util.Collections;
import java.util.List;
import keyward.grid.Move;
import keyward.grid.Terrain;
import keyward.grid.TileMap;
import keyward.rules.Event;
import keyward.rules.Feature;
import keyward.rules.Monster;
import keyward.rules.Mood;
import keyward.rules.Step;
import keyward.run.Game;
import keyward.solver.View;
import keyward.ui.Dangers;
import keyward.ui.Landmark;
import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Style;
import org.jspecify.annotations.Nullable;

/** Draws the map from the player's view, and so from nothing that they have not seen. */
final class MapPainter {
    private final Canvas canvas;
    private final Frame frame;
    private final Sprites sprites;
    private final Theme theme;
    private final View view;
    private final TileMap plane;

    MapPainter(Canvas canvas, Frame frame, Sprites sprites, View view) {
        this.canvas = canvas;
        this.frame = frame;
        this.sprites = sprites;
        this.view = view;
        theme = sprites.theme;
        plane = view.plane();
    }

    void paint(Game game, @Nullable Game ghost) {
        for (int row = 0; row < frame.rows; row++) {
            terrain(frame.top + row);
        }
        things(game);
        if (ghost != null
                && ghost.depth() == game.depth()
                && view.knows(ghost.state().player())) {
            overlay(ghost.state().player(), sprites.ghost());
        }
        for (Monster sleeper : view.outOfSight()) {
            Sprite sprite = sprites.monster(sleeper);
            overlay(sleeper.tile(), new Sprite(sprite.left(), sprite.right(), theme.quiet));
        }
        List<Monster> monsters = view.seen().monsters();
        for (Monster monster : monsters) {
            marks(monster);
        }
        for (Monster monster : monsters) {
            monster(monster);
        }
        overlay(view.player(), sprites.player(!view.seen().effects().isEmpty()));
    }

    private void terrain(int y) {
        for (int column = 0; column < frame.columns(); column++) {
            int tile = frame.tileAt(plane, frame.left + column * frame.pitch(), y);
            Terrain terrain = tile < 0 ? null : view.terrain(tile);
            if (terrain != null) {
                boolean lit = view.lit(tile);
                Sprite sprite =
                        terrain == Terrain.WALL && fronts(tile) ? sprites.face(lit) : sprites.terrain(terrain, lit);
                int x = frame.screenX(plane, tile);
                sprite.draw(canvas, x, y);
                // The first cell shows the ground even when something stands on it.
                pad(
                        x,
                        y,
                        terrain == Terrain.FLOOR ? ' ' : sprite.right() == ' ' ? sprite.left() : sprite.right(),
                        sprite.style());
            }
        }
    }

    private boolean fronts(int wall) {
        Terrain below = plane.y(wall) > plane.height() ? null : view.terrain(plane.next(wall, Move.SOUTH));
        return below != null && below != Terrain.WALL;
    }

    private void things(Game game) {
        List<Landmark> landmarks = Landmark.known(game);
        Collections.reverse(landmarks);
        for (Landmark landmark : landmarks) {
            overlay(
                    landmark.tile(),
                    switch (landmark.type()) {
                        case KEY -> sprites.key();
                        case DOOR -> sprites.door();
                        case OMEN -> sprites.omen();
                        case INSCRIPTION -> sprites.feature(Feature.Type.INSCRIPTION);
                        case VAULT -> sprites.feature(Feature.Type.VAULT);
                        case RUNE -> sprites.rune(landmark.text().charAt(0));
                        case ARRIVAL -> sprites.arrival();
                    });
        }
    }

    /** On the key or the door, a mark covers only the right half. */
    private void marks(Monster monster) {
        Sprite mark = sprites.mark();
        for (int tile : view.marks(monster)) {
            if (tile == view.key() || tile == view.door()) {
                flag(tile, mark.left(), mark.style());
            } else {
                draw(tile, mark);
            }
        }
    }

    private void monster(Monster monster) {
        Sprite sprite = sprites.monster(monster);
        overlay(monster.tile(), sprite);
        if (visible(monster.tile()) && sprite.right() != ' ') {
            int x = frame.screenX(plane, monster.tile()) + 1;
            int y = frame.screenY(plane, monster.tile());
            Style style = monster.mood() == Mood.AIMING ? theme.bad : theme.text;
            canvas.put(
                    x,
                    y,
                    sprite.right(),
                    style.withBackground(canvas.styleAt(x, y).background()));
        }
    }

    /** Puts {@code !} on the tile of each move that would hurt, and {@code ?} on each trap: the player's own for waiting. */
    void dangers(Dangers dangers) {
        for (Move move : Move.ALL) {
            if (dangers.of(move) > 0) {
                flag(plane.next(view.player(), move), '!', theme.alert(theme.danger));
            } else if (dangers.traps().contains(move)) {
                flag(plane.next(view.player(), move), '?', theme.trap());
            }
        }
    }

    /** Restyles a tile, keeping its left character and replacing its right. */
    void flag(int tile, char flag, Style style) {
        if (visible(tile)) {
            char left = canvas.charAt(frame.screenX(plane, tile), frame.screenY(plane, tile));
            draw(tile, new Sprite(left, flag, style));
        }
    }

    /** Replaces only the right half of a tile. */
    void label(int tile, char label, Style style) {
        if (visible(tile)) {
            int x = frame.screenX(plane, tile) + 1;
            int y = frame.screenY(plane, tile);
            canvas.put(x, y, label, style.withBackground(canvas.styleAt(x, y).background()));
        }
    }

    void highlight(int tile, Style style) {
        if (visible(tile)) {
            flag(tile, canvas.charAt(frame.screenX(plane, tile) + 1, frame.screenY(plane, tile)), style);
        }
    }

    void overlay(int tile, Sprite sprite) {
        if (visible(tile)) {
            sprite.overlay(canvas, frame.screenX(plane, tile), frame.screenY(plane, tile));
        }
    }

    void draw(int tile, Sprite sprite) {
        if (visible(tile)) {
            int x = frame.screenX(plane, tile);
            int y = frame.screenY(plane, tile);
            pad(x, y, ' ', sprite.style());
            sprite.draw(canvas, x, y);
        }
    }

    /** Fills the cell that a wide tile has before its sprite. */
    private void pad(int spriteX, int y, char glyph, Style style) {
        if (frame.wide()) {
            canvas.put(spriteX - 1, y, glyph, style);
        }
    }

    void cursor(int tile) {
        canvas.cursor(frame.screenX(plane, tile), frame.screenY(plane, tile));
    }

    private boolean visible(int tile) {
        return tile != TileMap.NOWHERE && frame.shows(plane, tile);
    }

    /** Shows the health that a previewed action would leave each monster it strikes, and any harm to the player. */
    void preview(Step step) {
        for (Event.Wound wound : step.events(Event.Wound.class)) {
            Monster struck = wound.cause().player() ? view.seen().monsterAt(wound.tile()) : null;
            if (struck != null) {
                int left = struck.health() - wound.damage();
                flag(
                        wound.tile(),
                        left > 0
                                ? Character.forDigit(Math.min(9, left), 10)
                                : sprites.mark().left(),
                        theme.alert(theme.target));
            }
        }
        if (step.harm() > 0) {
            flag(step.state().player(), '!', theme.alert(theme.danger));
        } else if (step.state().player() != view.player()) {
            flag(step.state().player(), '@', theme.alert(theme.target));
        }
    }
}
