package keyward.ui.terminal;

/** Maps 24-bit colours down to what a terminal shows. Below true colour, a reduced colour is a palette index. */
final class Palette {
    /** The first of the ten SGR codes for each side of a cell. */
    static final int FOREGROUND = 30;

    static final int BACKGROUND = 40;

    private static final int BLACK = 0;
    private static final int BLUE = 4;
    private static final int WHITE = 7;
    private static final int BRIGHT = 8;
    private static final int CUBE = 16;
    private static final int GREYS = 232;
    private static final int[] LEVELS = {0, 95, 135, 175, 215, 255};
    /** Red, yellow, green, cyan, blue and magenta: the order round the colour wheel. */
    private static final int[] HUES = {1, 3, 2, 6, 4, 5};

    private Palette() {}

    static Style reduce(Style style, ColourDepth depth) {
        return switch (depth) {
            case TRUECOLOR -> style;
            case ANSI256 -> to256(style);
            case ANSI16 -> to16(style);
            case NONE -> new Style(Style.DEFAULT, Style.DEFAULT, style.flags());
        };
    }

    /** The SGR parameters that set one side of a cell to a reduced colour. */
    static String parameters(int side, int reduced, ColourDepth depth) {
        if (reduced == Style.DEFAULT) {
            return String.valueOf(side + 9);
        }
        if (depth == ColourDepth.ANSI16) {
            return String.valueOf(reduced < BRIGHT ? side + reduced : side + 60 + reduced - BRIGHT);
        }
        // A true colour that the 256-colour table has exactly takes half the bytes to name by its index.
        int index = depth == ColourDepth.ANSI256 ? reduced : nearest(reduced, Style.DEFAULT);
        return depth == ColourDepth.ANSI256 || rgb(index) == reduced
                ? (side + 8) + ";5;" + index
                : (side + 8) + ";2;" + red(reduced) + ";" + green(reduced) + ";" + blue(reduced);
    }

    /** The colour at an index from 16 up. */
    static int rgb(int index) {
        int cube = index - CUBE;
        return index >= GREYS
                ? (8 + 10 * (index - GREYS)) * 0x010101
                : (LEVELS[cube / 36] << 16) | (LEVELS[cube / 6 % 6] << 8) | LEVELS[cube % 6];
    }

    private static Style to256(Style style) {
        int back = nearest(style.background(), Style.DEFAULT);
        int taken = style.foreground() == style.background() ? Style.DEFAULT : back;
        return new Style(nearest(style.foreground(), taken), back, style.flags());
    }

    /** The nearer of the closest cube colour and the closest grey, or the other one if that index is taken. */
    private static int nearest(int rgb, int taken) {
        if (rgb == Style.DEFAULT) {
            return rgb;
        }
        int r = level(red(rgb));
        int g = level(green(rgb));
        int b = level(blue(rgb));
        int step = Math.max(0, Math.min(23, ((red(rgb) + green(rgb) + blue(rgb)) / 3 - 3) / 10));
        int shade = 8 + 10 * step;
        int cube = CUBE + 36 * r + 6 * g + b;
        int grey = GREYS + step;
        if (grey == taken) {
            return step < 12 ? grey + 1 : grey - 1;
        }
        boolean cubeIsNearer = distance(rgb, LEVELS[r], LEVELS[g], LEVELS[b]) <= distance(rgb, shade, shade, shade);
        return cubeIsNearer && cube != taken ? cube : grey;
    }

    /** The nearest of {@link #LEVELS}, which are 40 apart from the second on. */
    private static int level(int value) {
        return value < 48 ? 0 : Math.max(1, (value - 35) / 40);
    }

    private static int distance(int rgb, int r, int g, int b) {
        int dr = red(rgb) - r;
        int dg = green(rgb) - g;
        int db = blue(rgb) - b;
        return dr * dr + dg * dg + db * db;
    }

    private static Style to16(Style style) {
        int back = background16(style.background());
        int fore = foreground16(style.foreground());
        if (fore == BLUE && (back == BLACK || back == Style.DEFAULT)) {
            // Plain blue can hardly be read on black.
            fore += BRIGHT;
        }
        if (fore != Style.DEFAULT && fore == back) {
            boolean lighter = brightness(style.foreground()) > brightness(style.background());
            fore = back == BLACK || (lighter && back != WHITE) ? back + BRIGHT : BLACK;
        }
        return new Style(fore, back, style.flags());
    }

    private static int foreground16(int rgb) {
        if (rgb == Style.DEFAULT) {
            return rgb;
        }
        int brightness = brightness(rgb);
        if (!isGrey(rgb)) {
            return hue(rgb) + (brightness >= 0xC8 ? BRIGHT : 0);
        }
        if (brightness < 0x90) {
            return brightness < 0x20 ? BLACK : BLACK + BRIGHT;
        }
        return brightness < 0xE0 ? WHITE : WHITE + BRIGHT;
    }

    /** Only the first eight colours, because the Linux console has no bright backgrounds. */
    private static int background16(int rgb) {
        if (rgb == Style.DEFAULT) {
            return rgb;
        }
        if (isGrey(rgb)) {
            return brightness(rgb) < 0x80 ? BLACK : WHITE;
        }
        return brightness(rgb) < 0x40 ? BLACK : hue(rgb);
    }

    private static boolean isGrey(int rgb) {
        return chroma(rgb) < 20 || 3 * chroma(rgb) < brightness(rgb);
    }

    /** The nearest of the six hues, from the place on the colour wheel in sixths of a turn. */
    private static int hue(int rgb) {
        int top = brightness(rgb);
        double chroma = chroma(rgb);
        double sixths;
        if (top == red(rgb)) {
            sixths = (green(rgb) - blue(rgb)) / chroma;
        } else if (top == green(rgb)) {
            sixths = 2 + (blue(rgb) - red(rgb)) / chroma;
        } else {
            sixths = 4 + (red(rgb) - green(rgb)) / chroma;
        }
        return HUES[Math.floorMod(Math.round(sixths), HUES.length)];
    }

    private static int brightness(int rgb) {
        return Math.max(red(rgb), Math.max(green(rgb), blue(rgb)));
    }

    private static int chroma(int rgb) {
        return brightness(rgb) - Math.min(red(rgb), Math.min(green(rgb), blue(rgb)));
    }

    private static int red(int rgb) {
        return (rgb >> 16) & 0xFF;
    }

    private static int green(int rgb) {
        return (rgb >> 8) & 0xFF;
    }

    private static int blue(int rgb) {
        return rgb & 0xFF;
    }
}
