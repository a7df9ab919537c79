package keyward.spell;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import keyward.grid.Grid;
import keyward.grid.KingDistances;
import keyward.rules.Monster;
import keyward.rules.State;
import org.jspecify.annotations.Nullable;

/** Why a word has no thread, as the first thing that goes wrong in the thread that comes nearest to working. */
public sealed interface Snag {
    /** Neither the rack nor a monster has these letters. */
    record Lacks(String letters) implements Snag {}

    /**
     * A monster's letter comes too early in the word.
     *
     * @param after the monster before it on the thread, or null if it would be the first
     * @param distance from that monster, or from the player
     * @param earliest the first place that its letter could take
     */
    record TooFar(Monster monster, @Nullable Monster after, int distance, int earliest) implements Snag {}

    /** The monster with the letter is immune, or ignores a word this short. */
    record Unheeded(Monster monster) implements Snag {}

    /** The monster with the letter is silenced by another, or if that is null, no thread can get to it. */
    record CutOff(Monster monster, @Nullable Monster silencer) implements Snag {}

    /** The rack can spell it, but it has the letter of no monster in view. */
    record NoMonster() implements Snag {}

    /** The state must be as the player sees it. */
    static Snag of(Grid grid, State seen, Caster caster, String word) {
        Targets targets = new Targets(grid, seen, caster);
        List<List<Link>> threads = List.of();
        for (int credit = 0; threads.isEmpty() && credit <= word.length(); credit++) {
            threads = ThreadSearch.threads(targets, caster.rack(), word, credit);
        }
        List<Link> thread =
                threads.stream().max(Comparator.comparingInt(List::size)).orElse(List.of());
        String lacking = caster.lacks(word, thread);
        List<Monster> struck = thread.stream()
                .map(link -> Objects.requireNonNull(seen.monsterAt(link.tile(grid))))
                .toList();
        for (Monster monster : struck) {
            if (!Spell.lends(monster, word.length())) {
                return new Unheeded(monster);
            }
        }
        List<Link> before = new ArrayList<>();
        for (int place = 1; place <= word.length(); place++) {
            char letter = word.charAt(place - 1);
            if (before.size() < thread.size() && thread.get(before.size()).place() == place) {
                before.add(thread.get(before.size()));
            } else if (lacking.isEmpty() || lacking.indexOf(letter) >= 0) {
                int here = place;
                Monster nearest = seen.monsters().stream()
                        .filter(monster -> !monster.kind().inert()
                                && caster.matches(monster, word, here)
                                && !struck.contains(monster))
                        .min(Comparator.comparingInt(monster -> targets.earliest(monster, before)))
                        .orElse(null);
                if (nearest != null && !Spell.lends(nearest, word.length())) {
                    return new Unheeded(nearest);
                }
                int earliest = nearest == null ? 0 : targets.earliest(nearest, before);
                Monster silencer = nearest == null ? null : nearest.silencer(grid, seen.monsters());
                if (nearest != null && (silencer != null || earliest >= KingDistances.UNREACHED)) {
                    return new CutOff(nearest, silencer);
                }
                if (nearest != null && earliest > place) {

                    Monster after = before.isEmpty() ? null : struck.get(before.size() - 1);
                    int from = after == null ? seen.player() : after.tile();
                    return new TooFar(nearest, after, targets.distance(from, nearest.tile()), earliest);
                }
            }
        }
        return lacking.isEmpty() ? new NoMonster() : new Lacks(lacking);
    }
}
