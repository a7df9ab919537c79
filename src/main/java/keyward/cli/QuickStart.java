package keyward.cli;

import keyward.cli.play.PlayRequest;
import keyward.random.Seed;
import org.jspecify.annotations.Nullable;

/** Reads the commonest ways to start a game without picocli, which is slow to load. A test holds that the two agree. */
final class QuickStart {
    private QuickStart() {}

    /** The request, or null to leave the arguments, and any complaint about them, to the full parser. */
    static @Nullable PlayRequest parse(String[] args) {
        if (args.length == 0) {
            return request(false, null, null, null);
        }
        String option = args[0];
        if (args.length == 1 && (option.equals("--new") || option.equals("--daily"))) {
            return request(option.equals("--new"), null, option.equals("--daily") ? "" : null, null);
        }
        if (args.length != 2 || args[1].isEmpty() || args[1].startsWith("-")) {
            return null;
        }
        if (option.equals("--load")) {
            return request(false, null, null, args[1]);
        }
        try {
            return option.equals("--seed") ? request(false, Seed.parse(args[1]), null, null) : null;
        } catch (IllegalArgumentException notASeed) {
            return null;
        }
    }

    private static PlayRequest request(
            boolean fresh, @Nullable Seed seed, @Nullable String daily, @Nullable String load) {
        return new PlayRequest(
                fresh, seed, daily, load, null, false, false, false, false, null, null, null, null, null);
    }
}
