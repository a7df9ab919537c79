import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;

/** Plays one run. Its arguments are the command that starts the game. */
public class Bot {
    private static BufferedReader from;
    private static PrintWriter to;

    public static void main(String[] command) throws IOException {
        Process game = new ProcessBuilder(command).start();
        from = game.inputReader(StandardCharsets.UTF_8);
        to = new PrintWriter(game.outputWriter(StandardCharsets.UTF_8), true);
        JsonObject state = JsonParser.parseString(from.readLine()).getAsJsonObject();
        while (state.get("status").getAsString().equals("playing") && state.get("turn").getAsInt() < 3000) {
            state = send(state.getAsJsonArray("offer").isEmpty() ? "go" : "1");
            if (state.has("error")) {
                state = send(fight(state));
            }
        }
        send("quit");
        System.out.println(state.get("status").getAsString() + " on floor " + state.get("depth"));
    }

    /** A word that slays at no cost, or else the cheapest move, and of those a blow. */
    private static String fight(JsonObject state) throws IOException {
        for (var word : send("words").getAsJsonArray("words")) {
            JsonObject preview = send("try " + word.getAsString()).getAsJsonObject("preview");
            if (preview.get("slain").getAsInt() > 0 && preview.get("harm").getAsInt() == 0) {
                return "cast " + word.getAsString();
            }
        }
        Map<String, Integer> cost = new TreeMap<>();
        for (var move : state.getAsJsonObject("moves").entrySet()) {
            if (!move.getValue().isJsonNull()) {
                int struck = send("try " + move.getKey()).getAsJsonObject("preview").get("struck").getAsInt();
                cost.put(move.getKey(), 4 * move.getValue().getAsInt() - 2 * struck - (move.getKey().equals("wait") ? 1 : 0));
            }
        }
        return cost.keySet().stream().min(Comparator.comparing(cost::get)).orElseThrow();
    }

    private static JsonObject send(String line) throws IOException {
        to.println(line);
        return JsonParser.parseString(from.readLine()).getAsJsonObject();
    }
}
