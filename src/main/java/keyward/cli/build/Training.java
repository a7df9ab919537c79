package keyward.cli.build;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import keyward.cli.Main;
import keyward.ui.Control;
import keyward.ui.Keymap;

/**
 * Plays the real game while Java records what to have ready at the next start: the bundle's AOT cache, or a class-data
 * archive. It knows nothing of the game's content. Moves come from {@code solve}, keys from the default keymap, and the
 * moment to cast from JSON mode. It fails if a floor was not left or no word was cast, since the game would then start
 * more slowly and nothing else would say so.
 */
public final class Training {
    private static final String ENTER = "\r";
    private static final String DOWN = "\033[B";
    private static final String ESC = "\033";
    private static final String CLICK = "\033[<0;20;10M";
    private static final int SEEDS_TO_TRY = 50;
    private static final int MOST_CHOICES_IN_A_ROW = 20;
    private static final Map<Character, Control> MOVES =
            Map.of('N', Control.NORTH, 'E', Control.EAST, 'S', Control.SOUTH, 'W', Control.WEST, '.', Control.WAIT);

    private final Keymap keymap = Keymap.of(Map.of());
    private final Path home;
    private final Trainee player;

    private Training(Path home) {
        this.home = home;
        player = new Trainee(home);
    }

    /** The one argument is an empty folder to play in. */
    public static void main(String[] args) {
        Training training = new Training(Path.of(args[0]));
        // A first launch shows the title.
        training.player.screen(List.of(DOWN, ENTER));
        training.castAWord();
        training.tryEveryControl();
        training.runCommands(training.winARun());
        // The real entry point has a few classes of its own, and ends the process.
        Main.main(new String[] {"--version"});
    }

    /** Resumes the run on each floor, and plays that floor's proof. Returns the save. */
    private String winARun() {
        String save = file("won.json");
        player.screen(List.of(), "--seed", "training", "--save", save);
        for (String route : routes("training")) {
            int depth = settle(save).get("depth").getAsInt();
            player.set("COLORTERM", depth % 2 == 0 ? "truecolor" : "");
            player.screen(walk(route, ENTER), "--load", save);
            JsonObject after = show(save);
            boolean left = !after.get("status").getAsString().equals("playing")
                    || settle(save).get("depth").getAsInt() > depth;
            require(left, "the proof of floor " + depth + " did not lead out of it");
        }
        return save;
    }

    /** Follows first floors' proofs until Tab has a word to offer, and casts it on the screen. */
    private void castAWord() {
        for (int number = 1; number <= SEEDS_TO_TRY; number++) {
            String seed = String.valueOf(number);
            String route = routes(seed, "--depth", "1").get(0);
            int steps = stepsToAWord(seed, route);
            if (steps >= 0) {
                String save = file("cast-" + seed + ".json");
                player.screen(walk(route.substring(0, steps)), "--seed", seed, "--save", save);
                JsonObject before = show(save);
                player.screen(List.of(key(Control.CAST), "e", "\177", "\t", ENTER), "--load", save);
                if (!show(save).get("rack").equals(before.get("rack"))) {
                    return;
                }
            }
        }
        require(false, "no word could be cast on the first floors of " + SEEDS_TO_TRY + " seeds");
    }

    /** How far along the route there is first a word to cast, or -1. */
    private int stepsToAWord(String seed, String route) {
        StringBuilder commands = new StringBuilder();
        for (Control move : moves(route)) {
            commands.append("words\n").append(move.id()).append('\n');
        }
        List<JsonObject> replies = player.json(commands.toString(), "--json", "--no-save", "--seed", seed);
        for (int steps = 0; steps < route.length(); steps++) {
            JsonObject reply = replies.get(1 + 2 * steps);
            if (reply.has("words") && !reply.getAsJsonArray("words").isEmpty()) {
                return steps;
            }
        }
        return -1;
    }

    /** Each control gets a start of its own, so that it does not matter which screen the one before left open. */
    private void tryEveryControl() {
        player.screen(List.of(CLICK, key(Control.WAIT)), "--new");
        for (Control control : Control.values()) {
            player.screen(List.of(key(control), DOWN, ENTER));
        }
        player.screen(List.of(DOWN, ESC), "--daily");
        player.screen(List.of(key(Control.GO)), "--load", "tutorial");
    }

    private void runCommands(String save) {
        player.lines("look\ngo\nhelp\n", "--plain", "--new");
        player.screen(List.of(DOWN), "replay", save);
        for (List<String> command : List.of(
                List.of("--help"),
                List.of("saves"),
                List.of("scores"),
                List.of("stats"),
                List.of("show", save),
                List.of("replay", save, "--verify"),
                List.of("generate", "--seed", "1"),
                List.of("solve", "--seed", "1", "--depth", "1"),
                List.of("words", "check", "keyward"),
                List.of("words", "find", "keyward"))) {
            player.lines("", command.toArray(String[]::new));
        }
    }

    /** Takes the first of every choice that is waiting, and returns the state after that. */
    private JsonObject settle(String save) {
        JsonObject state = player.json("", "--json", "--load", save).get(0);
        for (int i = 0;
                i < MOST_CHOICES_IN_A_ROW && !state.getAsJsonArray("offer").isEmpty();
                i++) {
            // The second 1 agrees to give up a boon, if the slots are full.
            state = player.json("1\n1\n", "--json", "--load", save).get(2);
        }
        return state;
    }

    private JsonObject show(String save) {
        return JsonParser.parseString(player.lines("", "show", save, "--json")).getAsJsonObject();
    }

    private List<String> routes(String seed, String... options) {
        List<String> command = new ArrayList<>(List.of("solve", "--json", "--seed", seed));
        command.addAll(List.of(options));
        return player.json("", command.toArray(String[]::new)).stream()
                .map(floor -> floor.get("route").getAsString())
                .toList();
    }

    private List<String> walk(String route, String... then) {
        List<String> keys = new ArrayList<>();
        for (Control move : moves(route)) {
            keys.add(key(move));
        }
        keys.addAll(List.of(then));
        return keys;
    }

    private static List<Control> moves(String route) {
        return route.chars()
                .mapToObj(move -> Objects.requireNonNull(MOVES.get((char) move)))
                .toList();
    }

    /** What a terminal sends for the control: the first of its keys that is a character, or else Esc. */
    private String key(Control control) {
        return keymap.keys(control).stream()
                .filter(name -> name.length() == 1)
                .findFirst()
                .orElse(ESC);
    }

    private String file(String name) {
        return home.resolve(name).toString();
    }

    private static void require(boolean held, String otherwise) {
        if (!held) {
            throw new IllegalStateException("The training run failed: " + otherwise);
        }
    }
}
