package keyward.ui.screen;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import keyward.grid.Terrain;
import keyward.rules.Feature;
import keyward.rules.Kind;
import keyward.rules.Monster;
import keyward.ui.terminal.Style;

/** The look of everything on the map, in one theme and region. The help screen's legend draws the same sprites. */
final class Sprites {
    final Theme theme;
    final Theme.Region region;
    private final Map<Terrain, Sprite> lit = new EnumMap<>(Terrain.class);
    private final Map<Terrain, Sprite> remembered = new EnumMap<>(Terrain.class);
    private final Sprite litFace;
    private final Sprite rememberedFace;

    Sprites(Theme theme, Theme.Region region) {
        this.theme = theme;
        this.region = region;
        for (Terrain terrain : Terrain.values()) {
            TerrainLook look = TerrainLook.of(terrain, region);
            ground(terrain, theme.glyph(look.glyphs(), look.ascii()), look.ink(), look.surface());
        }
        if (theme.shaded) {
            lit.put(Terrain.WALL, Sprite.of("  ", theme.text.withBackground(theme.surface(region.wall()))));
            remembered.put(
                    Terrain.WALL,
                    Sprite.of("  ", theme.text.withBackground(theme.surface(Theme.faded(region.wall())))));
        } else {
            remembered.put(Terrain.WALL, Sprite.of(theme.glyph("░░", "##"), theme.quiet));
        }
        if (theme.shaded) {
            // Only the background changes as bare floor passes in and out of view, which is most of what a step sends.
            Sprite floor = terrain(Terrain.FLOOR, true);
            remembered.put(
                    Terrain.FLOOR,
                    new Sprite(floor.left(), floor.right(), floor.style().withBackground(theme.back)));
        } else if (theme.colourless) {
            remembered.put(Terrain.FLOOR, Sprite.of("` ", theme.quiet));
        }
        litFace = face(terrain(Terrain.WALL, true), region.face());
        rememberedFace = face(terrain(Terrain.WALL, false), Theme.faded(region.face()));
    }

    private void ground(Terrain terrain, String pair, int ink, int surface) {
        Style style = theme.ink(ink);
        lit.put(
                terrain,
                Sprite.of(
                        pair,
                        theme.shaded
                                ? style.withBackground(theme.surface(surface))
                                : style.withForeground(vivid(terrain, style))));
        remembered.put(
                terrain,
                Sprite.of(
                        pair,
                        theme.shaded ? Style.of(theme.surface(Theme.faded(ink) + 0x181818), theme.back) : theme.quiet));
    }

    /** With sixteen colours a dim dot would be the grey of remembered ground. */
    private int vivid(Terrain terrain, Style style) {
        return terrain == Terrain.FLOOR ? theme.text.foreground() : style.foreground();
    }

    private Sprite face(Sprite wall, int colour) {
        return theme.shaded && theme.unicode
                ? Sprite.of("▄▄", wall.style().withForeground(theme.surface(colour)))
                : wall;
    }

    Sprite terrain(Terrain terrain, boolean inView) {
        return Objects.requireNonNull((inView ? lit : remembered).get(terrain));
    }

    /** A wall with open ground below it, which shows its front. */
    Sprite face(boolean inView) {
        return inView ? litFace : rememberedFace;
    }

    Sprite player(boolean warded) {
        return new Sprite('@', warded ? ')' : ' ', theme.bright);
    }

    Sprite ghost() {
        return Sprite.of("& ", theme.hint);
    }

    Sprite key() {
        return Sprite.of(theme.glyph("O╖", "O="), theme.gold.bold());
    }

    Sprite door() {
        return Sprite.of("[]", theme.gold.bold().reverse());
    }

    Sprite arrival() {
        return Sprite.of("< ", theme.text.bold());
    }

    Sprite feature(Feature.Type type) {
        return type == Feature.Type.VAULT ? Sprite.of("$$", theme.gold.bold()) : Sprite.of("??", theme.hint.bold());
    }

    Sprite rune(char letter) {
        return new Sprite('*', Character.toUpperCase(letter), theme.hint);
    }

    Sprite omen() {
        return Sprite.of("()", theme.bad);
    }

    Sprite mark() {
        return Sprite.of(theme.glyph("× ", "X "), theme.bad.withBackground(theme.shaded ? theme.marked : theme.back));
    }

    /** Its letter, then {@code z} if asleep, {@code *} if aiming, {@code -} if out of action, or its health above 1. A boss is a capital, on a block of its colour wherever a blow can hurt it. */
    Sprite monster(Monster monster) {
        char letter = monster.letter();
        char state = switch (monster.mood()) {
            case ASLEEP -> monster.immune() ? '#' : 'z';
            case AIMING -> '*';
            case RESTING, STUNNED -> '-';
            case HUNTING ->
                monster.health() > 9 ? '+' : monster.health() > 1 ? Character.forDigit(monster.health(), 10) : ' ';
        };
        Kind kind = monster.kind();
        Style style = theme.letter(kind.letter());
        if (kind.boss()) {
            boolean guarded = kind.guarded(monster);
            return new Sprite(Character.toUpperCase(letter), guarded ? '#' : state, guarded ? style : style.reverse());
        }
        // A borrowed letter is underlined, lest it be taken for the kind that owns it.
        int flags = letter == kind.letter() ? style.flags() : style.flags() | Style.UNDERLINE;
        return new Sprite(letter, state, new Style(style.foreground(), style.background(), flags));
    }
}
