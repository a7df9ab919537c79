package keyward.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import keyward.content.boons.Boon;
import keyward.grid.Move;
import keyward.rules.Cause;
import keyward.rules.Event;
import keyward.rules.Feature;
import keyward.rules.Monster;
import keyward.rules.Step;
import keyward.spell.Spell;
import keyward.spell.Targets;
import keyward.spell.ThreadSearch;
import org.jspecify.annotations.Nullable;

/**
 * Picks, from the thousands of spellings that a crowd allows, the few that are worth a preview. It guesses each one's
 * {@link CastOption#worth} from the monsters on its thread, and makes no object for one that falls short.
 */
final class Shortlist {
    /** Previewed beyond the number asked for, since the guesses are rough. */
    private static final int SPARE = 4;

    // Spellings are sorted into classes by these, and whatever lies beyond a limit shares a class.
    private static final int LENGTHS = 12;
    private static final int SHAPE_BITS = 5;
    private static final int WIDTHS = 4;

    private record Candidate(Command.Cast cast, long struck, int shapes, int guess) {}

    private final Game game;
    private final Targets targets;
    private final List<Boon> boons;
    private final List<Feature> vaults;
    private final int size;
    private final Predicate<String> allowed;

    /** The harm that each target would do to a player who waited. */
    private final int[] threats;

    private final @Nullable Group[] groups = new Group[(LENGTHS * WIDTHS) << SHAPE_BITS];
    private final List<Group> used = new ArrayList<>();

    Shortlist(Game game, Targets targets, int most, Predicate<String> allowed) {
        this.game = game;
        this.targets = targets;
        this.allowed = allowed;
        boons = game.hero().distinctBoons();
        vaults = Vaults.inReach(game);
        size = most;
        threats = new int[targets.monsters().size()];
        Step wait = game.preview(new Command.Go(Move.WAIT));
        for (Event.PlayerHurt hurt : wait == null ? List.<Event.PlayerHurt>of() : wait.events(Event.PlayerHurt.class)) {
            for (int i = 0; i < threats.length; i++) {
                if (hurt.cause() instanceof Cause.ByMonster by
                        && by.from() == targets.monsters().get(i).tile()) {
                    threats[i] += hurt.damage();
                }
            }
        }
    }

    void consider(ThreadSearch spelling) {
        boolean opens = Vaults.anyFits(vaults, spelling);
        if (spelling.struck() == 0 && !opens) {
            return;
        }
        int shapes = 0;
        for (int i = 0; i < boons.size(); i++) {
            shapes |= boons.get(i).suits(spelling, targets.caster()) ? 1 << (i % SHAPE_BITS) : 0;
        }
        int width = Math.min(Long.bitCount(spelling.struck()), WIDTHS - 1);
        int index = ((Math.min(spelling.length(), LENGTHS - 1) * WIDTHS + width) << SHAPE_BITS) | shapes;
        Group group = groups[index];
        if (group == null) {
            group = new Group(Spell.of(spelling.word(), spelling.thread(), targets.caster()), spelling.paid());
            groups[index] = group;
            used.add(group);
        }
        int guess = group.guess(spelling) + (opens ? CastOption.VAULT : 0);
        if (group.wants(spelling.struck(), guess) && allowed.test(spelling.word())) {
            group.add(new Candidate(
                    new Command.Cast(spelling.word(), spelling.thread()), spelling.struck(), shapes, guess));
        }
    }

    /** The best guesses, and the best of each length and shape, whose boons may do more than a guess can know. */
    List<Command.Cast> casts() {
        List<Candidate> all = new ArrayList<>();
        used.forEach(group -> all.addAll(group.best));
        all.sort(Comparator.comparingInt(candidate -> -candidate.guess));
        List<Command.Cast> casts = new ArrayList<>();
        Set<String> words = new HashSet<>();
        Set<Integer> sorts = new HashSet<>();
        for (Candidate candidate : all) {
            boolean newSort = sorts.add((candidate.cast.word().length() << SHAPE_BITS) | candidate.shapes);
            if (newSort || words.size() - SPARE < size) {
                words.add(candidate.cast.word());
                casts.add(candidate.cast);
            }
        }
        return casts;
    }

    /** The best spellings of one class, each with its own set of monsters. One spell stands for them all. */
    private final class Group {
        final List<Candidate> best = new ArrayList<>();
        private final int base;
        private final int[] values = new int[threats.length];

        Group(Spell spell, int paid) {
            int sum = CastOption.worth(spell, spell.cost().length() - paid)
                    + CastOption.HEALING * Math.min(game.wounds(), spell.healing());
            for (int i = 0; i < values.length; i++) {
                Monster monster = targets.monsters().get(i);
                boolean slain = spell.damage() >= monster.health();
                values[i] = CastOption.worth(monster, spell.damage(), slain)
                        + (!slain && spell.stun() > 0 ? CastOption.STUN : 0);
                if (spell.instant()) {
                    sum += CastOption.HARM * threats[i];
                } else if (slain || spell.stun() > 0) {
                    values[i] += CastOption.HARM * threats[i];
                }
            }
            base = sum;
        }

        int guess(ThreadSearch spelling) {
            int guess = base - CastOption.LETTER * spelling.paid();
            for (long rest = spelling.struck(); rest != 0; rest &= rest - 1) {
                guess += values[Long.numberOfTrailingZeros(rest)];
            }
            return guess;
        }

        boolean wants(long struck, int guess) {
            if (best.size() > size && guess <= best.get(size).guess) {
                return false;
            }
            for (int i = 0; i < best.size() && best.get(i).guess >= guess; i++) {
                if (best.get(i).struck == struck) {
                    return false;
                }
            }
            return true;
        }

        void add(Candidate candidate) {
            best.removeIf(other -> other.struck == candidate.struck);
            int at = 0;
            while (at < best.size() && best.get(at).guess >= candidate.guess) {
                at++;
            }
            best.add(at, candidate);
            if (best.size() - 1 > size) {
                best.remove(best.size() - 1);
            }
        }
    }
}
