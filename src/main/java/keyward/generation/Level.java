package keyward.generation;

import keyward.content.regions.Region;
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
        @Nullable Region region,
        @Nullable Layout layout,
        Proof proof,
        int grade,
        Notes notes) {
    /** A level that has no author and no region. */
    public Level(Floor floor, @Nullable Seed seed, int depth, @Nullable Layout layout, Proof proof, int grade) {
        this(floor, seed, depth, null, layout, proof, grade, Notes.NONE);
    }

    public Level with(Notes newNotes) {
        return new Level(floor, seed, depth, region, layout, proof, grade, newNotes);
    }

    /** Whether the player should be warned that plain moves may not win unhurt. In a puzzle that is often the point. */
    public boolean doubtful() {
        return !proof.proved() && !floor.puzzle();
    }

    /** This level with no claim believed: its route stays only if it still wins unhurt, and otherwise it is solved anew. */
    public Level examined(int health) {
        return with(Solver.proves(floor, proof.route()) ? Proof.of(proof.route()) : solve(health, Solver.QUICK), 0);
    }

    /** This level under today's rules. If an earlier version's route no longer proves it, it is solved again. */
    public Level reproved(int health) {
        return proof.route().isEmpty() || Solver.proves(floor, proof.route())
                ? this
                : with(solve(health, Solver.THOROUGH), 0);
    }

    private Proof solve(int health, long work) {
        return Solver.solve(
                floor, floor.kit().health() > 0 ? floor.kit().health() : health, Solver.budget(floor, work));
    }

    /** This level with its grade, which takes longer to find than the floor did. Only a proved floor has one. */
    public Level graded() {
        return proof.proved() ? with(proof, Bot.grade(floor)) : this;
    }

    private Level with(Proof newProof, int newGrade) {
        return new Level(floor, seed, depth, region, layout, newProof, newGrade, notes);
    }
}
