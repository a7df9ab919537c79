package keyward.content.monsters;

import java.util.Comparator;
import java.util.stream.IntStream;
import keyward.grid.Grid;
import keyward.grid.Shapes;
import keyward.rules.Actor;
import keyward.rules.Cause;
import keyward.rules.Kind;
import keyward.rules.Monster;
import keyward.rules.Mood;

/** A boss on one tile whose letters are its health. It shows the first that is left, and leaps away when that breaks. */
abstract class HealthBoss extends Boss {
    private static final int HEALTH_PER_LETTER = 2;
    private static final int LETTERS_AT_ONCE = 2;
    private static final int LEAP = 4;

    HealthBoss(String word, int damage, String... deeds) {
        super(word, HEALTH_PER_LETTER * word.length(), damage, deeds);
    }

    @Override
    public int place(Monster self) {
        return placeAt(self.health());
    }

    private int placeAt(int health) {
        return Math.max(0, health() - Math.max(1, health)) / HEALTH_PER_LETTER;
    }

    @Override
    protected void flinch(Actor self, Cause cause, int wound) {
        String broken = id().substring(placeAt(self.health() + wound), placeAt(self.health()));
        if (broken.isEmpty()) {
            return;
        }
        broken.chars().forEach(letter -> self.breakLetter((char) letter, cause));
        // The marks on show were those of the broken letter, so the attack is called off.
        if (self.mood() != Mood.STUNNED) {
            self.rouse();
        }
        self.afterAttacks(() -> {
            int from = self.tile();
            leap(self);
            broken.chars().forEach(letter -> shed(self, (char) letter, from));
            if (self.hunting()) {
                recover(self);
            }
        });
    }

    /** What it does once it has leapt. By default it takes its turn. */
    void recover(Actor self) {
        self.resume();
    }

    /** A broken letter comes to life as the monster of that letter, where the boss stood or else beside it. */
    private static void shed(Actor self, char letter, int tile) {
        Kind kind = Monsters.named(String.valueOf(letter));
        if (kind != null && !kind.boss() && !self.gone() && !self.summonAt(kind, tile)) {
            self.summon(kind);
        }
    }

    @Override
    protected int wound(Monster self, Cause cause, int damage) {
        return Math.min(LETTERS_AT_ONCE * HEALTH_PER_LETTER, super.wound(self, cause, damage));
    }

    /** To the nearest open tile that is a short walk from the player and in their view, if there is one. */
    private static void leap(Actor self) {
        Grid grid = self.grid();
        IntStream.of(Shapes.around(grid, self.player(), LEAP, (dx, dy) -> true))
                .filter(tile -> self.stepsToPlayer(tile) == LEAP && grid.safe(tile) && self.canEnter(tile))
                .boxed()
                .min(Comparator.comparingInt(tile -> grid.span(tile, self.tile())))
                .ifPresent(self::land);
    }
}
