package keyward.ui;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import keyward.generation.TrueWord;
import keyward.rules.Deeds;
import keyward.rules.Event;
import keyward.rules.Feature;
import keyward.rules.Kind;
import keyward.rules.Monster;
import keyward.rules.Mood;
import keyward.rules.Plane;
import keyward.rules.Rune;
import keyward.rules.State;
import keyward.rules.Step;
import keyward.rules.Terrain;
import keyward.run.Boon;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Hero;
import keyward.run.Spells;
import keyward.run.Status;
import keyward.run.Visit;
import keyward.solver.View;
import org.jspecify.annotations.Nullable;

/** Says what things are, in plain numbers, going only by what the player has seen. */
public final class Describer {
    private Describer() {}

    public static String goal(Game game) {
        State state = game.state();
        if (game.status() != Status.PLAYING) {
            return game.status() == Status.WON ? "You have won" : "You have died";
        }
        if (!state.hasKey()) {
            return game.view().key() == Plane.NOWHERE ? "Find the key" : "Take the key";
        }
        if (state.wardens() > 0) {
            return "Slay the warden";
        }
        return game.view().door() == Plane.NOWHERE ? "Find the door" : "Reach the door";
    }

    /** The monsters in view: those awake first, then the nearest. */
    public static List<Monster> monsters(View view) {
        List<Monster> sorted = new ArrayList<>();
        for (Monster monster : view.seen().monsters()) {
            int at = sorted.size();
            while (at > 0 && urgency(view, sorted.get(at - 1)) > urgency(view, monster)) {
                at--;
            }
            sorted.add(at, monster);
        }
        return sorted;
    }

    private static int urgency(View view, Monster monster) {
        return view.plane().span(view.player(), monster.tile()) + (monster.mood() == Mood.ASLEEP ? Plane.MAX_SIDE : 0);
    }

    /** At most nine characters. */
    public static String intent(Monster monster) {
        return switch (monster.mood()) {
            case ASLEEP -> monster.immune() ? "stone" : "asleep";
            case HUNTING -> "hunting";
            case AIMING -> monster.immune() ? "bursting" : "aiming";
            case RESTING -> "resting " + monster.timer();
            case STUNNED -> "stunned " + monster.timer();
        };
    }

    /** Its name and numbers. */
    public static String monster(Monster monster) {
        Kind kind = monster.kind();
        return English.capital(kind.id()) + ", " + intent(monster) + ": health " + monster.health() + "/"
                + kind.health() + ", damage " + kind.damage() + (monster.summoned() ? ", leaves no letter." : ".");
    }

    public static String terrain(Terrain terrain) {
        return switch (terrain) {
            case WALL -> "Wall: stops feet, sight and shots.";
            case FLOOR -> "Floor.";
            case GRASS -> "Tall grass: hides whatever is behind it.";
            case WATER -> "Water: a monster that wades in loses 1 turn. You do not.";
            case SPIKES -> "Spikes: " + Terrain.SPIKE_DAMAGE + " damage to whoever steps on them, monsters too.";
            case CHASM -> "Chasm: only shots and fliers cross. A monster pushed in dies.";
        };
    }

    public static String name(Feature feature) {
        return feature.type() == Feature.Type.VAULT ? "vault" : "inscription";
    }

    /** A vault's pattern, as in {@code _A_E}. */
    public static String seal(String pattern) {
        return English.upper(pattern);
    }

    /** A true word and its effect. */
    public static String trueWord(String word) {
        TrueWord known = TrueWord.named(word);
        return English.upper(word) + (known == null ? "" : ": " + known.effect());
    }

    public static String boon(Boon boon) {
        return boon.effect() + (boon.uses() > 0 ? " " + boon.uses() + " a floor." : "");
    }

    /** Letters in upper case, consonants and then vowels, an order in which they spell nothing by accident. */
    public static String sorted(String letters) {
        StringBuilder sorted = new StringBuilder();
        for (char letter : "bcdfghjklmnpqrstvwxyzaeiou".toCharArray()) {
            for (int at = letters.indexOf(letter); at >= 0; at = letters.indexOf(letter, at + 1)) {
                sorted.append((char) (letter - 'a' + 'A'));
            }
        }
        return sorted.toString();
    }

    /** Everything known to be on a tile, the most pressing first. */
    public static List<String> tile(Game game, int tile) {
        View view = game.view();
        Terrain terrain = view.terrain(tile);
        if (terrain == null) {
            return List.of("You have not seen this tile.");
        }
        List<String> lines = new ArrayList<>();
        Monster monster = view.monsterAt(tile);
        if (monster != null) {
            lines.add(
                    view.lit(tile)
                            ? monster(monster)
                            : English.capital(monster.kind().id()) + ", asleep when last seen.");
            lines.add(monster.kind().rule());
        }
        if (tile == view.player()) {
            lines.add("You: health " + game.health() + "/" + game.hero().maxHealth() + ". Moving into a monster deals "
                    + Deeds.BLOW + ".");
        }
        for (Monster aimer : view.seen().monsters()) {
            if (Arrays.stream(view.marks(aimer)).anyMatch(mark -> mark == tile)) {
                lines.add("Marked by the " + aimer.kind().id() + ": "
                        + aimer.kind().damage() + " damage next turn.");
            }
        }
        String thing = thing(game, view, tile);
        if (thing != null) {
            lines.add(thing);
        }
        if (terrain != Terrain.FLOOR || lines.isEmpty()) {
            lines.add(terrain(terrain));
        }
        return lines;
    }

    private static @Nullable String thing(Game game, View view, int tile) {
        Feature feature = game.unusedFeatureAt(tile);
        if (feature != null) {
            return feature.type() == Feature.Type.VAULT
                    ? "Vault: stand by it and cast a word that fits " + seal(feature.text()) + " for a boon."
                    : "Inscription: step on it to learn a true word and gain its letters.";
        }
        for (Rune rune : view.knowledge().runes()) {
            if (rune.tile() == tile) {
                return "Rune: step on it to gain the letter " + English.upper(String.valueOf(rune.letter())) + ".";
            }
        }
        if (tile == view.key()) {
            return "The key. Taking it wakes every monster on the floor.";
        }
        if (tile == view.door()) {
            return "The door. Step on it with the key to leave the floor.";
        }
        if (tile == view.seen().omen()) {
            return "A monster is about to arrive here.";
        }
        return tile == view.start() && game.depth() > 1 ? "The way back up to floor " + (game.depth() - 1) + "." : null;
    }

    /** The tiles of everything worth a look, monsters first. */
    public static List<Integer> sights(Game game) {
        View view = game.view();
        Set<Integer> tiles = new LinkedHashSet<>();
        monsters(view).forEach(monster -> tiles.add(monster.tile()));
        tiles.addAll(List.of(view.key(), view.door(), view.seen().omen()));
        game.floor().features().stream()
                .filter(feature -> game.unusedFeatureAt(feature.tile()) != null)
                .forEach(feature -> tiles.add(feature.tile()));
        view.knowledge().runes().forEach(rune -> tiles.add(rune.tile()));
        view.knowledge().sleepers().forEach(sleeper -> tiles.add(sleeper.tile()));
        tiles.remove(Plane.NOWHERE);
        return List.copyOf(tiles);
    }

    /** What the player carries, and the vaults still sealed on any floor. */
    public static List<Message> pack(Game game) {
        Hero hero = game.hero();
        List<Message> lines = new ArrayList<>();
        lines.add(Message.notable("Rack, " + hero.rack().length() + " of " + hero.rackSize() + ": "
                + String.join(" ", sorted(hero.rack()).split("", 0))));
        lines.add(Message.plain("A word strikes each monster in view whose letter it holds: " + hero.power("the")
                + " damage for three letters, and 1 more for each letter after that."));
        lines.add(
                Message.notable(hero.words().isEmpty() ? "No true words yet. Inscriptions teach them." : "True words"));
        hero.words().forEach(word -> lines.add(Message.plain(trueWord(word.word()) + ".")));
        lines.add(Message.notable(hero.boons().isEmpty() ? "No boons yet. Each floor cleared earns one." : "Boons"));
        for (Boon boon : new LinkedHashSet<>(hero.boons())) {
            String left = boon.uses() > 0 ? " " + hero.usesLeft(boon) + " left." : "";
            lines.add(Message.plain(English.capital(boon.id()) + ": " + boon.effect() + left));
        }
        for (int depth = 1; depth <= game.visits().size(); depth++) {
            Visit visit = game.visits().get(depth - 1);
            for (Feature feature : game.dungeon().level(depth).floor().features()) {
                if (feature.type() == Feature.Type.VAULT
                        && visit.knowledge().memory().knows(feature.tile())
                        && !visit.used().contains(feature.tile())) {
                    lines.add(Message.notable(
                            "A vault on floor " + depth + " is sealed with " + seal(feature.text()) + "."));
                }
            }
        }
        return lines;
    }

    /** What a previewed action would do, as in "slays the rat; you take 1". */
    public static String effect(Step step) {
        List<String> parts = new ArrayList<>();
        List<Event> events = step.events();
        for (int i = 0; i < events.size(); i++) {
            Event event = events.get(i);
            if (event.type() == Event.Type.HIT && event.actor() == null && event.target() != null) {
                boolean slays = i + 1 < events.size() && events.get(i + 1).type() == Event.Type.SLAIN;
                parts.add((slays ? "slays " : event.amount() + " to ")
                        + event.target().id());
            }
        }
        if (step.harm() > 0) {
            parts.add(step.state().dead() ? "YOU WOULD DIE" : "you would take " + step.harm());
        }
        return String.join(", ", parts);
    }

    /** What casting a word that has passed {@link Spellbook#check} would do. */
    public static String spell(Game game, String word) {
        TrueWord known = Spells.known(game, word);
        Step step = game.preview(new Command.Cast(word));
        List<String> parts = new ArrayList<>();
        parts.add(Spells.opens(game, word) == null ? "" : "opens the vault");
        parts.add(known == null ? "" : known.effect());
        parts.add(step == null ? "" : effect(step));
        parts.removeIf(String::isEmpty);
        return String.join("; ", parts);
    }
}
