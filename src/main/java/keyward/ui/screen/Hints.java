package keyward.ui.screen;

import java.util.Locale;
import keyward.content.boons.Boon;
import keyward.grid.Move;
import keyward.grid.Terrain;
import keyward.grid.TileMap;
import keyward.rules.Monster;
import keyward.rules.Mood;
import keyward.rules.Rules;
import keyward.run.Game;
import keyward.run.Status;
import keyward.run.Trickle;
import keyward.solver.View;
import keyward.ui.Control;
import keyward.ui.Describer;
import keyward.ui.English;
import keyward.ui.Host;
import keyward.ui.Keymap;
import keyward.ui.Message;
import keyward.ui.Prospects;
import keyward.ui.Settings;
import org.jspecify.annotations.Nullable;

/** One-line hints, each shown the first time that it matters to this player. */
final class Hints {
    private final Host host;
    private final Scene scene;

    Hints(Host host, Scene scene) {
        this.host = host;
        this.scene = scene;
    }

    /** Logs the most pressing hint that has not been shown, if the log has a line to spare. */
    void offer() {
        Game game = scene.game();
        if (host.settings().on(Settings.Setting.HINTS)
                && game.status() == Status.PLAYING
                && game.offer().isEmpty()
                && scene.log.freshLines(Math.max(Frame.MIN_WIDTH, scene.frame.width())) < Frame.MIN_LOG_LINES) {
            String hint = choose(game, scene.view());
            if (hint != null) {
                scene.log.add(new Message(hint, Message.Tone.HINT));
            }
        }
    }

    /** What to say of a key that does nothing, so that Caps Lock or another layout does not look like a hang. */
    static String unbound(String key, Keymap keymap) {
        String lower = key.toLowerCase(Locale.ROOT);
        if (key.chars().anyMatch(c -> c > '~' && Character.isLetter(c))) {
            return "The key " + key + " does nothing. Is the keyboard set to another alphabet?";
        }
        return "The key " + key + " does nothing. "
                + (keymap.control(lower) != null || keymap.boon(lower) != null
                        ? "Is Caps Lock on?"
                        : "Press " + keymap.first(Control.HELP) + " for help.");
    }

    private String key(Control control) {
        return scene.keymap.first(control);
    }

    private @Nullable String choose(Game game, View view) {
        String words = aboutWords(game, view);
        if (words != null) {
            return words;
        }
        if (view.threatened() && scene.dangers().any() && host.firstTime("danger")) {
            return "A move onto a tile with ! would hurt. A ! on you means that waiting would.";
        }
        if (!scene.dangers().traps().isEmpty() && host.firstTime("trap")) {
            return "A ? marks a trap: after that move, only a word or a boon could keep you unhurt.";
        }
        for (Monster monster : Describer.monsters(view)) {
            String hint = about(monster, view);
            if (hint != null) {
                return hint;
            }
        }
        if (view.key() != TileMap.NOWHERE && view.door() == TileMap.NOWHERE && host.firstTime("key")) {
            return "Taking the key wakes every monster, so it pays to find the door first.";
        }
        if (game.turn() >= 4 && !view.threatened() && !game.floor().puzzle() && host.firstTime("explore")) {
            return "Press " + key(Control.EXPLORE) + " to explore, or " + key(Control.GO)
                    + " to head for the key and then the door.";
        }

        for (Boon boon : game.hero().actions()) {
            if (host.firstTime(boon.id())) {
                return "Press " + scene.keymap.first(boon, game.hero()) + (boon.aimed() ? " and a direction" : "")
                        + " to " + boon.id() + ". Its uses come back on each new floor.";
            }
        }
        if (game.hero().rack().length() < Trickle.UP_TO && Trickle.runs(game.floor()) && host.firstTime("trickle")) {
            return Describer.trickle(game);
        }
        if (view.seen().omen() != TileMap.NOWHERE && host.firstTime("omen")) {
            return "More foes will arrive around the tile marked (). They keep coming, so move on.";
        }

        if (game.canAscend() && !view.threatened() && host.firstTime("stairs")) {
            return "Press " + key(Control.ARRIVAL) + " to go back up. Earlier floors stay just as you left them.";
        }
        return view.threatened() ? null : ground(view);
    }

    /** Words are the game, so these come before all other hints. */
    private @Nullable String aboutWords(Game game, View view) {
        if (!view.seen().monsters().isEmpty() && host.firstTime("thread")) {
            return "Press " + key(Control.CAST) + " to lay a word through the monsters. They lend it their letters.";
        }
        boolean hasCast = game.tally().words() > 0;
        if (hasCast && !game.floor().puzzle() && host.firstTime("economy")) {
            return Describer.ECONOMY;
        }
        return hasCast && Prospects.crowded(game) && host.firstTime("length") ? Describer.LENGTH : null;
    }

    private @Nullable String about(Monster monster, View view) {
        if (monster.mood() == Mood.AIMING && view.marks(monster).length > 3 && host.firstTime("aim")) {
            return "The tiles marked " + scene.sprites().mark().left()
                    + " are hit next turn. Step off them, or strike first.";
        }
        if (monster.summoned() && host.firstTime("late")) {
            return "A name in brackets is a late arrival. It leaves no letter and scores nothing.";
        }
        boolean closing = monster.mood() == Mood.HUNTING && view.plane().span(view.player(), monster.tile()) <= 5;
        if (closing && host.firstTime("wait")) {
            return "Move into a monster to hit it. Wait with " + key(Control.WAIT) + " and let it come to you first.";
        }
        if (monster.mood() == Mood.ASLEEP && !monster.immune() && host.firstTime("sleep")) {
            return "A monster with z is asleep until it sees you within " + Rules.NOTICE_SPAN + " steps. "
                    + key(Control.LOOK) + " looks.";
        }
        return host.firstTime(monster.kind().id())
                ? English.capital(monster.kind().id()) + ": " + monster.kind().rule()
                : null;
    }

    private @Nullable String ground(View view) {
        for (Move move : Move.DIRECTIONS) {
            Terrain terrain = view.terrain(view.plane().next(view.player(), move));
            if (terrain != null
                    && terrain != Terrain.FLOOR
                    && terrain != Terrain.WALL
                    && host.firstTime(terrain.name().toLowerCase(Locale.ROOT))) {
                return Describer.terrain(terrain);
            }
        }
        return null;
    }
}
