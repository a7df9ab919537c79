package keyward.rules;

import java.util.List;
import java.util.function.IntPredicate;
import keyward.grid.Grid;

/**
 * A kind of monster: its name, its numbers and its rule. Each kind is a small subclass with one instance, and is known
 * by its name alone, so two kinds may show the same letter.
 *
 * <p>A turn has two phases: first every attack, then every move. A monster does one or the other, and attacks only if
 * the player could see it when choosing the move. The defaults here are those of a plain chaser.
 */
public abstract class Kind {
    private final String id;
    private final char letter;
    private final int health;
    private final int damage;

    protected Kind(String id, char letter, int health, int damage) {
        this.id = id;
        this.letter = letter;
        this.health = health;
        this.damage = damage;
    }

    /** Its name in files and on screen. */
    public final String id() {
        return id;
    }

    /** In lower case. */
    public final char letter() {
        return letter;
    }

    /** The letter that one monster of this kind has at some moment. */
    protected char letter(Monster self) {
        return letter;
    }

    /** Whether its letter alone stands for it in a dungeon file and a floor's ID. Only one kind may own a letter. */
    public boolean ownsLetter() {
        return !boss();
    }

    public final int health() {
        return health;
    }

    public final int damage() {
        return damage;
    }

    /** The rule as players read it, in one sentence of at most 72 characters. */
    public abstract String rule();

    /** The words that follow its name when it does something that its rule announces with {@link Actor#show}. */
    public String tell(String deed) {
        return deed + "s.";
    }

    /** The words that follow its name when another monster brings it into being. */
    public String entrance() {
        return "appears.";
    }

    /** Whether the door stays barred while it lives. */
    public boolean boss() {
        return false;
    }

    /** How many monsters, each on a tile of its own, make up one of this kind. */
    public int parts() {
        return 1;
    }

    /** For a kind that is spelt by its name, what each letter does, in a sentence of at most 72 characters. */
    public List<String> roles() {
        return List.of();
    }

    /** Which letter of its name one such monster shows, counting from 0. The first part of a body is the one dealt. */
    public int place(Monster self) {
        return 0;
    }

    /** Whether only a word can hurt it just now. */
    public boolean guarded(Monster self) {
        return false;
    }

    /** The kind whose rule it strikes, moves and aims by just now. */
    protected Kind form(Monster self) {
        return this;
    }

    /**
     * The monsters that dealing one of this kind onto a tile puts on the floor, or none if it does not fit there. The
     * tiles of a body depend on the grid alone, so that a file need only name the first.
     */
    public List<Monster> dealtAt(Grid grid, int tile, IntPredicate free) {
        return List.of(Monster.dealt(this, tile));
    }

    /** It neither lends its letter to a shorter word, nor is struck by one. */
    public int shortestWord() {
        return 0;
    }

    /** Other monsters this many king's moves from it or fewer lend no letter while the player sees it. */
    public int silence() {
        return 0;
    }

    /** Whether its attacks pass other monsters by. */
    protected boolean sparesMonsters() {
        return false;
    }

    /** Whether it is a thing that only takes up a tile, and no creature. Its letter is then a symbol. */
    public boolean inert() {
        return false;
    }

    public boolean flies() {
        return false;
    }

    /** Whether it cannot be pushed, pulled or swapped. */
    public boolean rooted() {
        return false;
    }

    /** Attacks at once if it can, and says whether it did. */
    protected boolean strike(Actor self) {
        return damage() > 0 && self.spanToPlayer() == 1 && self.hitPlayer();
    }

    /** Moves or takes aim, on a turn when it has not attacked. */
    protected void advance(Actor self) {
        self.chase();
    }

    /** The tiles that it threatens while aiming. */
    protected int[] marks(Grid grid, Monster self) {
        return new int[] {self.aim()};
    }

    /** Lets the aimed attack go. */
    protected void release(Actor self) {
        self.blast();
    }

    /** Called in place of {@link #release} when the player could not see it, and so had no warning. */
    protected void loseAim(Actor self) {
        self.rouse();
    }

    /** Called when it sees the player close by while asleep. */
    protected void notice(Actor self) {
        self.wake();
    }

    /** Called when it has lost health and lives. */
    protected void flinch(Actor self, Cause cause, int wound) {}

    /** Called when another monster, seen or not, has been slain and has left its tile. */
    protected void mourn(Actor self, Monster dead, Cause cause) {}

    /** Called when its health runs out. */
    protected void fall(Actor self) {
        self.remove();
    }

    /** The health that it loses to a hit of this strength. */
    protected int wound(Monster self, Cause cause, int damage) {
        return damage;
    }

    protected boolean immune(Monster self) {
        return false;
    }

    @Override
    public final String toString() {
        return id;
    }
}
