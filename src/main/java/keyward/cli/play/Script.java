package keyward.cli.play;

import java.util.ArrayList;
import java.util.List;
import keyward.cli.common.Environment;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Mode;
import keyward.run.Spellbook;
import keyward.run.Status;
import keyward.storage.BadFileException;
import keyward.storage.format.History;
import keyward.ui.Host;
import keyward.ui.OpenRun;
import keyward.ui.Session;
import keyward.ui.Settings;
import keyward.ui.plain.Conversation;
import org.jspecify.annotations.Nullable;

/** Plays lines through plain mode, off the record, to see where they lead. */
public final class Script {
    /**
     * How far some lines got.
     *
     * @param used how many were read before the game ended or one was refused
     * @param error why the last of those did nothing, or null
     */
    public record Result(Game game, int used, @Nullable String error) {}

    private final Home home;
    private final Host host;

    public Script(Environment environment) throws BadFileException {
        home = new Home(environment, true);
        host = new LocalHost(home, new RunOpener(home, null), Settings.DEFAULT);
    }

    /** The player's words. */
    public Spellbook spellbook() {
        return host.spellbook();
    }

    /** A question needs no line of its own: unless the next line answers it, the answer is yes. */
    public Result play(Dungeon dungeon, List<String> lines) {
        Conversation conversation = open(dungeon);
        Session session = conversation.session();
        int used = 0;
        String error = null;
        while (used < lines.size() && error == null && session.game().status() == Status.PLAYING) {
            error = conversation.hear(lines.get(used++)).error();
            if (session.question() != null && (used == lines.size() || !Conversation.answers(lines.get(used)))) {
                conversation.hear("yes");
            }
        }
        return new Result(session.game(), used, error);
    }

    /** Commands with a yes after each that plain mode would ask about, so that they can be piped to it. */
    public List<String> withAnswers(Dungeon dungeon, List<String> commands) {
        Conversation conversation = open(dungeon);
        List<String> lines = new ArrayList<>();
        for (String command : commands) {
            lines.add(command);
            conversation.hear(command);
            if (conversation.session().question() != null) {
                lines.add("yes");
                conversation.hear("yes");
            }
        }
        return lines;
    }

    private Conversation open(Dungeon dungeon) {
        OpenRun run = new SavedRun(
                home, History.begin("", Mode.PRACTICE, Game.start(dungeon), null), null, null, begun -> {});
        return new Conversation(host, run, name -> false);
    }
}
