package keyward.generation;

import keyward.random.Seed;
import keyward.rules.Floor;
import keyward.solver.Bot;
import keyward.solver.Proof;
import keyward.solver.Solver;
import org.jspecify.annotations.Nullable;

/**
 * A floor with what is known about it.
 *
 * @param seed the seed it came from, if any
 * @param depth its depth in that seed's dungeon, which need not be its place in a run
 * @param grade 1 to {@link Bot#TOP_GRADE}, or 0 if it has not been graded
 */
public record Level(
        Floor floor,
        @Nullable Seed seed,
        int depth,
        @Nullable Layout layout,
        Proof proof,
        int grade,
        Notes notes) {
    /** A level that has no author. */
    public Level(Floor floor, @Nullable Seed seed, int depth, @Nullable Layout layout, Proof proof, int grade) {
        this(floor, seed, depth, layout, proof, grade, Notes.NONE);
    }

    public Level with(Notes newNotes) {
        return new Level(floor, seed, depth, layout, proof, grade, newNotes);
    }

    /** Whether the player should be warned that plain moves may not win unhurt. In a puzzle that is often the point. */
    public boolean doubtful() {
        return !proof.proved() && !floor.puzzle();
    }

    /** A floor from a file. Its claimed route is believed only if it still wins unhurt; otherwise it is solved anew. */
    public static Level examined(
            Floor floor, @Nullable Seed seed, int depth, @Nullable Layout layout, String claimedRoute, int health) {
        Proof proof = Solver.proves(floor, claimedRoute)
                ? Proof.of(claimedRoute)
                : Solver.solve(
                        floor,
                        floor.kit().health() > 0 ? floor.kit().health() : health,
                        Solver.budget(floor, Solver.QUICK));
        return new Level(floor, seed, depth, layout, proof, 0);
    }

    /** This level under today's rules. If an earlier version's route no longer proves it, it is solved again. */
    public Level reproved(int health) {
        if (proof.route().isEmpty() || Solver.proves(floor, proof.route())) {
            return this;
        }
        return new Level(
                floor,
                seed,
                depth,
                layout,
                Solver.solve(
                        floor,
                        floor.kit().health() > 0 ? floor.kit().health() : health,
                        Solver.budget(floor, Solver.THOROUGH)),
                0,
                notes);
    }

    /** This level with its grade, which takes longer to find than the floor did. Only a proved floor has one. */
    public Level graded() {
        return proof.proved() ? new Level(floor, seed, depth, layout, proof, Bot.grade(floor), notes) : this;
    }
}
