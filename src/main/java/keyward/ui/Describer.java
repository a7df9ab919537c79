package keyward.ui;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import keyward.content.boons.Boon;
import keyward.content.words.TrueWord;
import keyward.content.words.TrueWords;
import keyward.grid.Terrain;
import keyward.grid.TileMap;
import keyward.rules.Feature;
import keyward.rules.Floor;
import keyward.rules.Kind;
import keyward.rules.Monster;
import keyward.rules.Mood;
import keyward.rules.PlayerActions;
import keyward.rules.State;
import keyward.run.Game;
import keyward.run.Hero;
import keyward.run.Status;
import keyward.run.Trickle;
import keyward.run.Visit;
import keyward.solver.View;
import keyward.spell.Spell;

/** Says what things are, in plain numbers, going only by what the player has seen. */
public final class Describer {
    public static final String THREAD =
            "A word runs from you through monsters, a letter a tile. They lend their letters, and your rack pays for the rest.";
    public static final String THREAD_IN_BRIEF =
            "A word runs from you, a letter a tile. Monsters on it lend their letters.";
    public static final String ECONOMY = "Each monster after a word's first gives a letter back; so do kills by hand.";

    public static final String LENGTH = "Long words hit harder: " + Spell.LONG + " letters slay all but a boss, and "
            + Spell.GREAT + " take no turn.";
    public static final String KEY = "The key. Taking it wakes every monster on the floor.";
    public static final String DOOR = "The door. Step on it with the key to leave the floor.";
    public static final String INSCRIPTION = "Inscription: step on it to learn a true word that is free to cast once.";

    private Describer() {}

    public static String vault(String seal) {
        return "Vault: stand by it and cast a word that fits " + seal + " for a boon.";
    }

    public static String rune(String letter) {
        return "Rune: step on it to gain " + letter + ".";
    }

    public static String goal(Game game) {
        State state = game.state();
        if (game.status() != Status.PLAYING) {
            boolean won = game.status() == Status.WON;
            return game.floor().puzzle() ? (won ? "Solved" : "Failed") : won ? "You have won" : "You have died";
        }
        if (!state.hasKey()) {
            return game.view().key() == TileMap.NOWHERE ? "Find the key" : "Take the key";
        }
        if (state.bosses() > 0) {
            return "Slay the " + boss(game.floor());
        }
        return game.view().door() == TileMap.NOWHERE ? "Find the door" : "Reach the door";
    }

    /** The name of whatever bars a floor's door. */
    static String boss(Floor floor) {
        Kind boss = floor.boss();
        return boss == null ? "boss" : boss.id();
    }

    /** The monsters in view: those awake first, then bosses, then the nearest. */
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
        int span = monster.kind().boss() ? 0 : view.plane().span(view.player(), monster.tile());
        return span + (monster.kind().inert() ? 2 : monster.mood() == Mood.ASLEEP ? 1 : 0) * TileMap.MAX_SIDE;
    }

    /** At most nine characters. */
    public static String intent(Monster monster) {
        return switch (monster.mood()) {
            case ASLEEP -> monster.immune() ? "stone" : "asleep";
            case HUNTING ->
                monster.kind().inert() ? "in the way" : monster.kind().damage() > 0 ? "hunting" : "awake";
            case AIMING -> monster.immune() ? "bursting" : "aiming";
            case RESTING -> "resting " + monster.timer();
            case STUNNED -> "stunned " + monster.timer();
        };
    }

    /** Its name and numbers. */
    public static String monster(Monster monster) {
        Kind kind = monster.kind();
        return name(monster) + ", " + intent(monster) + ": health " + monster.health() + "/" + kind.health()
                + ", damage " + kind.damage() + (monster.summoned() ? ", leaves no letter." : ".");
    }

    /** A boss's name is spelt out, with brackets round the letter that this monster shows. */
    private static String name(Monster monster) {
        String id = monster.kind().id();
        int place = monster.kind().place(monster);
        return monster.kind().boss()
                ? English.upper(id.substring(0, place) + "[" + id.charAt(place) + "]" + id.substring(place + 1))
                : English.capital(id);
    }

    public static String terrain(Terrain terrain) {
        return terrain.description();
    }

    /** A vault's pattern, as in {@code _A_E}. */
    public static String seal(String pattern) {
        return English.upper(pattern);
    }

    /** A true word and its effect. */
    public static String trueWord(String word) {
        TrueWord known = TrueWords.named(word);
        return English.upper(word) + (known == null ? "" : ": " + known.effect());
    }

    /** A boon's effect, and its uses if it is an action. */
    public static String boon(Boon boon) {
        return boon.effect() + (boon.uses() > 0 ? " " + English.count(boon.uses(), "use") + " a floor." : "");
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

    /** Sorted letters with spaces between. */
    public static String spelt(String letters) {
        return String.join(" ", sorted(letters).split("", 0));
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
                            : game.floor().puzzle()
                                    ? PuzzleText.outOfSight(monster)
                                    : English.capital(monster.kind().id()) + ", asleep when last seen.");
            if (monster.kind().boss()) {
                lines.add(monster.role());
            }
            lines.add(monster.kind().rule());
        }
        if (tile == view.player()) {
            lines.add("You: health " + game.health() + "/" + game.hero().maxHealth() + ". Moving into a monster deals "
                    + PlayerActions.BLOW + ".");
        }
        for (Monster aimer : view.seen().monsters()) {
            if (Arrays.stream(view.marks(aimer)).anyMatch(mark -> mark == tile)) {
                lines.add("Marked by the " + aimer.kind().id() + ": "
                        + aimer.kind().damage() + " damage next turn.");
            }
        }
        Landmark.known(game).stream()
                .filter(landmark -> landmark.tile() == tile)
                .findFirst()
                .ifPresent(landmark -> lines.add(thing(game, landmark)));
        if (terrain != Terrain.FLOOR || lines.isEmpty()) {
            lines.add(terrain(terrain));
        }
        return lines;
    }

    private static String thing(Game game, Landmark landmark) {
        return switch (landmark.type()) {
            case KEY -> KEY;
            case DOOR -> DOOR;
            case OMEN -> "A monster is about to arrive here.";
            case INSCRIPTION -> INSCRIPTION;
            case VAULT -> vault(seal(landmark.text()));
            case RUNE -> rune("the letter " + English.upper(landmark.text()));
            case ARRIVAL -> "The way back up to floor " + (game.depth() - 1) + ".";
        };
    }

    /** The tiles of everything worth a look, monsters first. */
    public static List<Integer> sights(Game game) {
        View view = game.view();
        Set<Integer> tiles = new LinkedHashSet<>();
        monsters(view).forEach(monster -> tiles.add(monster.tile()));
        Landmark.known(game).forEach(landmark -> tiles.add(landmark.tile()));
        view.outOfSight().forEach(sleeper -> tiles.add(sleeper.tile()));

        return List.copyOf(tiles);
    }

    /** What the player carries, and the vaults still sealed on any floor. */
    public static List<Message> pack(Game game) {
        Hero hero = game.hero();
        List<Message> lines = new ArrayList<>();
        lines.add(Message.notable(
                "Rack, " + hero.rack().length() + " of " + hero.rackSize() + ": " + spelt(hero.rack())));
        Stream.of(THREAD, ECONOMY, LENGTH).map(Message::plain).forEach(lines::add);
        if (!hero.cast().isEmpty()) {
            lines.add(Message.quiet("Cast already, as a word works once a run: "
                    + English.upper(String.join(", ", hero.cast())) + "."));
        }
        lines.add(
                Message.notable(hero.words().isEmpty() ? "No true words yet. Inscriptions teach them." : "True words"));
        hero.words().forEach(word -> lines.add(Message.plain(trueWord(word.word()) + ".")));
        lines.add(Message.notable(
                hero.boons().isEmpty()
                        ? "No boons yet. Each floor cleared earns one."
                        : "Boons, in " + hero.slots().size() + " of " + Hero.SLOTS + " slots"));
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

    /** What follows "the": its kind, and for a part of a boss also its letter, as in "horde's R". */
    public static String pieceName(Monster monster) {
        return monster.kind().id()
                + (monster.kind().parts() > 1 ? "'s " + Character.toUpperCase(monster.letter()) : "");
    }

    public static String trickle(Game game) {
        return "While you hold fewer than " + Trickle.UP_TO + " letters, one more comes every "
                + Trickle.period(game.depth()) + " turns.";
    }
}
