package keyward.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import keyward.content.boons.Boon;
import keyward.content.monsters.Monsters;
import keyward.content.words.TrueWord;
import keyward.grid.Move;
import keyward.run.Casting;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Hero;
import keyward.run.Notice;
import keyward.run.Refusal;
import keyward.run.Spellbook;
import keyward.run.Turn;
import keyward.spell.Snag;

/** A game on a small map, drawn as in {@link Maps}. A second map to its right is how it should end up. */
public final class Scene {
    private final List<String> expected = new ArrayList<>();
    private final List<Event> events = new ArrayList<>();
    private final List<Notice> notices = new ArrayList<>();
    private Game game;

    private Scene(String picture, Clock clock, String... carvings) {
        StringBuilder map = new StringBuilder();
        for (String line : picture.lines().toList()) {
            List<String> halves = Maps.rows(line);
            map.append(halves.get(0)).append('\n');
            expected.add(halves.get(halves.size() - 1));
        }
        game = Maps.game(map.toString(), List.of(Maps.floor(map.toString(), clock, carvings)));
    }

    public static Scene of(String picture, String... carvings) {
        return new Scene(picture, Clock.STOPPED, carvings);
    }

    public static Scene of(String picture, Clock clock) {
        return new Scene(picture, clock);
    }

    /** Deals a boss, awake, with its first letter on a tile. */
    public Scene against(String boss, int x, int y) {
        List<Monster> monsters = new ArrayList<>(state().monsters());
        Monsters.named(boss)
                .dealtAt(game.floor().grid(), tile(x, y), tile -> true)
                .forEach(part -> monsters.add(part.awake()));
        game = Maps.with(game, State.arriving(state().player(), state().health(), monsters));
        return this;
    }

    public Scene having(Boon... boons) {
        Hero hero = game.hero();
        game = Maps.with(
                game, new Hero(hero.maxHealth(), hero.rack(), List.of(boons), List.of(), hero.words(), List.of()));
        return this;
    }

    public Scene holding(String rack, TrueWord... known) {
        Hero hero = game.hero();
        game = Maps.with(game, new Hero(hero.maxHealth(), rack, hero.boons(), hero.spent(), List.of(known), List.of()));
        return this;
    }

    public Scene health(int health) {
        game = Maps.with(game, state().withHealth(health));
        return this;
    }

    public Scene walk(String route) {
        route.chars().forEach(symbol -> play(new Command.Go(Move.ofSymbol(symbol))));
        return this;
    }

    /** Plays a command as plain mode spells it. */
    public Scene play(String command) {
        return play(parse(command));
    }

    /** A word with no thread named takes its best one. */
    private Command parse(String text) {
        Command command = Command.parse(text);
        return command instanceof Command.Cast cast && cast.thread().isEmpty()
                ? Spellbook.cast(game, cast.word())
                : command;
    }

    private Scene play(Command command) {
        Turn turn = Maps.turn(game, command);
        events.addAll(turn.events());
        notices.addAll(turn.notices());
        game = turn.after();
        return this;
    }

    /** Goes straight to the rules, whether or not the action was earned. */
    public Scene act(Action action) {
        Step step = Rules.step(game.floor(), state(), action);
        assertNotNull(step, action::toString);
        events.addAll(step.events());
        game = Maps.with(game, step.state());
        return this;
    }

    public Scene cannot(Action action) {
        assertNull(Rules.step(game.floor(), state(), action));
        return this;
    }

    public Scene cannot(Move move) {
        return cannot(Action.of(move));
    }

    /** The kind of snag that keeps a word from having a thread. */
    public String snag(String word) {
        assertEquals(List.of(), Spellbook.cast(game, word).thread());
        return Snag.of(game.floor().grid(), game.view().seen(), Casting.caster(game), word)
                .getClass()
                .getSimpleName();
    }

    public Scene refuses(String command, Refusal why) {
        assertEquals(why, game.play(parse(command)));
        return this;
    }

    /** Checks the second map, or that the only one is unchanged, and all the health lost so far. */
    public Scene costs(int harm) {
        List<String> rows = Maps.rows(Maps.draw(game.floor(), state()));
        assertEquals(String.join("\n", expected), String.join("\n", rows.subList(0, expected.size())));
        assertEquals(harm, new Step(state(), events).harm(), "harm");
        return this;
    }

    /** Checks the type of every event so far, by name. */
    public Scene tells(String types) {
        assertEquals(
                types,
                events.stream().map(event -> event.getClass().getSimpleName()).collect(Collectors.joining(" ")));
        return this;
    }

    /** Checks the first monster in reading order. */
    public Scene leaves(Mood mood, int health) {
        assertEquals(mood + " " + health, monster().mood() + " " + monster().health());
        return this;
    }

    public <T extends Event> List<T> events(Class<T> type) {
        return new Step(state(), events).events(type);
    }

    public List<Notice> notices() {
        return notices;
    }

    public Game game() {
        return game;
    }

    public State state() {
        return game.state();
    }

    public Monster monster() {
        return state().monsters().get(0);
    }

    public int tile(int x, int y) {
        return game.floor().grid().tile(x, y);
    }
}
