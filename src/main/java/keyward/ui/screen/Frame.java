package keyward.ui.screen;

import keyward.grid.Sight;
import keyward.grid.TileMap;
import keyward.ui.terminal.Canvas;

/** Where the map, the sidebar and the log go in a window, and which part of a large floor is shown. */
final class Frame {
    static final int MIN_WIDTH = 64;
    static final int MIN_HEIGHT = 20;
    static final int SIDEBAR_WIDTH = 21;
    static final int MIN_LOG_LINES = 3;

    /** The map's share of an 80x24 window, which holds any standard floor and its outer wall in wide tiles. */
    private static final int STANDARD_WIDTH = 58;

    private static final int STANDARD_ROWS = 21;
    private static final int MAX_LOG_LINES = 8;

    /** The cells of a tile: a thing and its state. A wide tile has one more before them, which keeps a crowd legible. */
    private static final int NARROW = 2;

    private static final int WIDE = 3;

    int left;
    int top;

    /** The map's size, in cells. */
    int mapWidth;

    int rows;

    /** Asks for narrow tiles even where wide ones would fit. */
    boolean compact;

    private int pitch = NARROW;
    int logLines;

    /** The floor's coordinates at the map's top left. They are negative when a small floor is centred. */
    private int originX;

    private int originY;

    /** Fits the parts to a canvas, and scrolls if the tile in focus has come near the map's edge. */
    void arrange(Canvas canvas, TileMap plane, int focus) {
        int room = canvas.width() - SIDEBAR_WIDTH - 1;
        pitch = !compact && WIDE * (plane.width() + 2) <= room ? WIDE : NARROW;
        mapWidth = Math.min(room, Math.max(STANDARD_WIDTH, pitch * (plane.width() + 2)));
        rows = Math.min(canvas.height() - MIN_LOG_LINES, Math.max(STANDARD_ROWS, plane.height() + 2));
        logLines = Math.min(MAX_LOG_LINES, canvas.height() - rows);
        left = (canvas.width() - width()) / 2;
        top = (canvas.height() - rows - logLines) / 2;
        originX = follow(originX, plane.x(focus), columns(), plane.width() + 2);
        originY = follow(originY, plane.y(focus), rows, plane.height() + 2);
    }

    /** Puts a small floor this many rows from the top, not in the middle. */
    void lowerMap(int rowsAbove) {
        originY = -rowsAbove;
    }

    private static int follow(int origin, int focus, int shown, int size) {
        if (size <= shown) {
            return (size - shown) / 2;
        }
        int margin = Math.min(Sight.RADIUS, (shown - 1) / 2);
        boolean comfortable = focus - origin >= margin && origin + shown - 1 - focus >= margin;
        return Math.max(0, Math.min(size - shown, comfortable ? origin : focus - shown / 2));
    }

    /** How many tiles fit across the map. */
    int columns() {
        return mapWidth / pitch;
    }

    int pitch() {
        return pitch;
    }

    boolean wide() {
        return pitch == WIDE;
    }

    int width() {
        return mapWidth + 1 + SIDEBAR_WIDTH;
    }

    int sidebarLeft() {
        return left + mapWidth + 1;
    }

    int logTop() {
        return top + rows;
    }

    /** The column of the thing on a tile. Its state is in the next. */
    int screenX(TileMap plane, int tile) {
        return left + pitch * (plane.x(tile) - originX) + pitch - NARROW;
    }

    int screenY(TileMap plane, int tile) {
        return top + plane.y(tile) - originY;
    }

    boolean shows(TileMap plane, int tile) {
        return tileAt(plane, screenX(plane, tile), screenY(plane, tile)) == tile;
    }

    /** The tile under a cell, the outer wall included, or -1. */
    int tileAt(TileMap plane, int screenX, int screenY) {
        int x = (screenX - left) / pitch + originX;
        int y = screenY - top + originY;
        boolean onMap = screenX >= left && screenX < left + pitch * columns() && screenY >= top && screenY < top + rows;
        return onMap && x >= 0 && y >= 0 && x <= plane.width() + 1 && y <= plane.height() + 1 ? plane.tile(x, y) : -1;
    }
}
