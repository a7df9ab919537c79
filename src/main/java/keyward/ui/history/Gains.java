package keyward.ui.history;

import java.util.ArrayList;
import java.util.List;
import keyward.content.ranks.Ranks;
import keyward.history.Feat;
import keyward.history.News;
import keyward.ui.English;
import keyward.ui.Message;

/** The words for what a run has opened. */
public final class Gains {
    private static final int MOST_NAMED = 5;

    private Gains() {}

    static String name(Feat feat) {
        return English.capital(feat.id().replace('_', ' '));
    }

    /** The weightiest first. With {@code goals}, each feat has a line that says what it was for. */
    public static List<Message> of(News news, boolean goals) {
        List<Message> lines = new ArrayList<>();
        if (news.rank() > 0) {
            lines.add(Message.good("Rank " + news.rank() + " is open. "
                    + Ranks.ALL.get(news.rank() - 1).rule()));
        }
        if (goals || news.feats().size() < 2) {
            news.feats().forEach(feat -> lines.add(Message.notable("New feat: " + name(feat) + ". " + feat.goal())));
        } else {
            lines.add(Message.notable("New feats: "
                    + English.list(news.feats().stream().map(Gains::name).toList()) + "."));
        }
        List<String> firsts = new ArrayList<>(
                news.monsters().size() > MOST_NAMED ? List.of(news.monsters().size() + " monsters") : news.monsters());
        if (news.words() > 0) {
            firsts.add(English.count(news.words(), "word"));
        }
        String rest = (news.bestScore() ? "Your best score yet. " : "")
                + (firsts.isEmpty() ? "" : "New to your history: " + English.list(firsts) + ".");
        if (!rest.isEmpty()) {
            lines.add(new Message(rest.strip(), Message.Tone.HINT));
        }
        return lines;
    }
}
