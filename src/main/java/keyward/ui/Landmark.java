package keyward.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import keyward.grid.TileMap;
import keyward.rules.Feature;
import keyward.rules.Rune;
import keyward.run.Game;
import keyward.solver.View;

/**
 * A thing on the map, other than terrain or a monster, that the player knows of. Every interface draws, lists and walks
 * to things from {@link #known}, so none can show one that the others hide.
 *
 * @param text a rune's letter or a vault's seal, in lower case; otherwise empty
 */
public record Landmark(Type type, int tile, String text) {
    public enum Type {
        KEY,
        DOOR,
        /** Where a monster is about to arrive. */
        OMEN,
        INSCRIPTION,
        VAULT,
        RUNE,
        /** The way back up. */
        ARRIVAL;

        /** Its name in commands and in JSON. */
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Where two share a tile, the earlier is the one to show. */
    public static List<Landmark> known(Game game) {
        View view = game.view();
        List<Landmark> known = new ArrayList<>();
        known.add(new Landmark(Type.KEY, view.key(), ""));
        known.add(new Landmark(Type.DOOR, view.door(), ""));
        known.add(new Landmark(Type.OMEN, view.seen().omen(), ""));
        for (Feature feature : game.floor().features()) {
            if (game.unusedFeatureAt(feature.tile()) != null) {
                // An inscription's word is a secret until it is read.
                known.add(
                        feature.type() == Feature.Type.VAULT
                                ? new Landmark(Type.VAULT, feature.tile(), feature.text())
                                : new Landmark(Type.INSCRIPTION, feature.tile(), ""));
            }
        }
        for (Rune rune : view.knowledge().runes()) {
            known.add(new Landmark(Type.RUNE, rune.tile(), String.valueOf(rune.letter())));
        }
        if (game.canAscend()) {
            known.add(new Landmark(Type.ARRIVAL, view.start(), ""));
        }
        known.removeIf(landmark -> landmark.tile == TileMap.NOWHERE);
        return known;
    }

    /** Those that the player knows of after a turn or a walk on one floor, and did not before it. */
    public static List<Landmark> discovered(Game before, Game after) {
        List<Landmark> found = known(after);
        found.removeAll(known(before));
        return found;
    }
}
