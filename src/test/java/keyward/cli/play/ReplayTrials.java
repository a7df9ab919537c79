package keyward.cli.play;

import java.io.InputStream;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Random;
import keyward.cli.common.Environment;
import keyward.generation.Generator;
import keyward.random.Seed;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Mode;
import keyward.run.Status;
import keyward.storage.BadFileException;
import keyward.storage.Samples;
import keyward.storage.disk.FolderItem;
import keyward.storage.disk.OpenedFile;
import keyward.storage.disk.SaveFolder;
import keyward.storage.format.GameJson;
import keyward.storage.format.History;
import keyward.storage.format.ReplayCheck;
import keyward.tools.Player;
import keyward.ui.Control;
import keyward.ui.Host;
import keyward.ui.Keymap;
import keyward.ui.OpenRun;
import keyward.ui.Settings;
import keyward.ui.screen.Screens;
import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Capabilities;
import keyward.ui.terminal.Display;
import keyward.ui.terminal.FakeDisplay;
import keyward.ui.terminal.Input;

/**
 * Bots play default runs by keys on the real screens, cancelling prompts, looking, resizing, quitting and loading as
 * they go. The saves are then verified, here or by another JDK.
 */
public final class ReplayTrials {
    private static final int MOST_COMMANDS = 1500;
    private static final int LONGEST_STRETCH = 300;

    private ReplayTrials() {}

    /** Arguments: a home folder, and how many runs to play there first. */
    public static void main(String[] args) throws Exception {
        Path home = Path.of(args[0]);
        if (args.length > 1) {
            System.out.println(play(home, Integer.parseInt(args[1])) + " saves reloaded");
        }
        System.out.println("Java " + Runtime.version().feature() + ": " + verify(home));
    }

    static int play(Path folder, int runs) throws BadFileException, Host.Unavailable {
        Environment environment = new Environment(
                Map.of("KEYWARD_HOME", folder.toString()),
                Clock.systemUTC(),
                InputStream.nullInputStream(),
                System.out,
                System.err);
        Home home = new Home(environment, false);
        RunOpener opener = new RunOpener(home, null);
        Host host = new LocalHost(home, opener, Settings.DEFAULT);
        int reloads = 0;
        for (int seed = 0; seed < runs; seed++) {
            Random random = new Random(seed);
            Path file = home.saves.place("bot" + seed);
            Player player = new Player(
                    List.of(Player.Style.values()).get(seed % Player.Style.values().length), Samples.SPELLBOOK);
            OpenRun openRun = opener.generate(
                    Seed.of(seed), Generator.STANDARD, seed % 4 == 0 ? Mode.PRACTICE : Mode.ORDINARY, file);
            for (int left = MOST_COMMANDS; left > 0 && openRun.run().game().status() == Status.PLAYING; reloads++) {
                int commands = 1 + random.nextInt(LONGEST_STRETCH);
                left -= commands;
                Screens.play(
                        new Typist(openRun, player, random, host.keymap(), commands), Capabilities.FULL, host, openRun);
                String hash = GameJson.hash(openRun.run().game());
                openRun = opener.load(file, false, null);
                if (!GameJson.hash(openRun.run().game()).equals(hash)) {
                    throw new AssertionError(file + " did not load as it was left");
                }
            }
            openRun.close();
        }
        return reloads;
    }

    static String verify(Path home) throws BadFileException {
        List<FolderItem> saves = new SaveFolder(home).items();
        long turns = 0;
        int finished = 0;
        for (FolderItem save : saves) {
            History history = OpenedFile.readRun(save.file());
            ReplayCheck audit = ReplayCheck.of(history);
            if (!audit.passed() || history.length() == 0) {
                throw new AssertionError(save.file() + ": " + audit.finding());
            }
            turns += history.length();
            finished += history.current().status() == Status.PLAYING ? 0 : 1;
        }
        return saves.size() + " runs verified (" + finished + " finished), " + turns + " turns, no divergence";
    }

    /** A display that makes up the next keys whenever it runs out, and then closes. */
    private static final class Typist implements Display {
        private final FakeDisplay window = new FakeDisplay().typeAhead();
        private final OpenRun openRun;
        private final Player player;
        private final Random random;
        private final Keymap keymap;
        private int commands;

        Typist(OpenRun openRun, Player player, Random random, Keymap keymap, int commands) {
            this.openRun = openRun;
            this.player = player;
            this.random = random;
            this.keymap = keymap;
            this.commands = commands;
        }

        @Override
        public Input take() {
            Game game = openRun.run().game();
            if (!window.hasInput() && game.status() == Status.PLAYING && commands-- > 0) {
                if (game.offer().isEmpty()) {
                    fidget(game);
                    type(random.nextInt(30) == 0 ? Samples.whim(game, random) : player.choose(game));
                    // This answers a question, if the command raised one.
                    window.keys("y");
                } else {
                    window.keys("" + (1 + random.nextInt(game.offer().size())), "enter");
                }
            }
            return window.take();
        }

        private void fidget(Game game) {
            switch (random.nextInt(40)) {
                case 0 -> window.keys("x", "right", "down", "esc");
                case 1 -> window.keys("-", "esc");
                case 2 -> window.keys("i", "esc", "esc", "esc");
                case 3 ->
                    window.add(
                            new Input.Resize(20 + random.nextInt(120), 5 + random.nextInt(40)),
                            new Input.Resize(80, 24));
                case 4 ->
                    window.keys(game.hero().rack().length() < 3 ? new String[0] : new String[] {"c", "tab", "esc"});
                default -> {}
            }
        }

        private void type(Command command) {
            if (command instanceof Command.Go go) {
                window.keys(keymap.first(Control.valueOf(go.move().name())));
            } else if (command instanceof Command.Use use) {
                window.keys(
                        keymap.first(Control.BOON),
                        "" + (1 + openRun.run().game().hero().actions().indexOf(use.boon())));
                type(new Command.Go(use.direction()));
            } else if (command instanceof Command.Cast cast) {
                window.keys("c").type(cast.word()).keys("enter");
            } else if (command instanceof Command.Drop drop) {
                window.keys("-", "" + drop.letter());
            } else {
                window.keys(command == Command.Simple.UNDO ? "u" : command == Command.Simple.ASCEND ? "<" : ">");
            }
        }

        @Override
        public Canvas canvas() {
            return window.canvas();
        }

        @Override
        public void show() {}

        @Override
        public Input poll(long millis) {
            return null;
        }

        @Override
        public void wake() {}

        @Override
        public void close() {}
    }
}
