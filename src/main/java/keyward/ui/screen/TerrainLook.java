package keyward.ui.screen;

import keyward.grid.Terrain;

/**
 * How a terrain is drawn on a dark background, and the few words that the legend gives it.
 *
 * @param glyphs two characters, and {@code ascii} the two for a terminal without Unicode
 * @param legend empty if it needs no explaining
 */
record TerrainLook(String glyphs, String ascii, int ink, int surface, String legend) {
    static TerrainLook of(Terrain terrain, Theme.Region region) {
        return switch (terrain) {
            case WALL -> new TerrainLook("▓▓", "##", region.wall(), region.wall(), "");
            case FLOOR -> new TerrainLook("· ", ". ", 0x626262, region.ground(), "");
            case GRASS -> new TerrainLook("\"\"", "\"\"", 0x5faf3f, 0x1b3014, "grass blocks sight");
            case WATER -> new TerrainLook("≈ ", "~ ", 0x5fafff, 0x102c56, "water slows monsters");
            case SPIKES -> new TerrainLook("^^", "^^", 0xe4e4e4, region.ground(), "spikes hurt anyone");
            case CHASM -> new TerrainLook("::", "::", 0xaf5fff, 0x080808, "a chasm: shots cross it");
            case ICE -> new TerrainLook("/ ", "/ ", 0xd7ffff, 0x14323a, "ice: monsters slide");
            case EMBERS -> new TerrainLook("% ", "% ", 0xff8700, 0x481408, "embers burn monsters");
            case INK -> new TerrainLook("= ", "= ", 0xaf87ff, 0x221c34, "ink: threads cross it free");
            case SALT -> new TerrainLook(",,", ",,", 0xffffff, 0x2e2d2a, "salt stops threads");
        };
    }
}
