package keyward.ui.plain;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import keyward.rules.Kind;
import keyward.rules.Monster;
import keyward.rules.Mood;
import keyward.run.Game;
import keyward.run.Spellbook;
import keyward.run.Status;
import keyward.solver.View;
import keyward.spell.Targets;
import keyward.ui.Dangers;
import keyward.ui.Describer;
import keyward.ui.English;
import keyward.ui.Offer;

/** Keeps what was last said of the moves and monsters, so that a turn's report holds only what has changed. */
final class Watch {
    private String moves = "";
    private Map<Monster, String> monsters = Map.of();

    /**
     * What the next move depends on: which moves are safe and the nearest monsters, or the choice to be made.
     *
     * @param full say everything, changed or not
     */
    List<String> report(Game game, Dangers dangers, boolean full) {
        List<String> lines = new ArrayList<>(Offer.lines(game));
        if (!lines.isEmpty() || game.status() != Status.PLAYING) {
            moves = "";
            monsters = Map.of();
            return lines;
        }
        View view = game.view();
        boolean risky = dangers.any() || !dangers.traps().isEmpty();
        String nowMoves = full || risky || view.threatened() ? Report.moves(game, view, dangers) : "";
        if (!nowMoves.isEmpty() && (full || !nowMoves.equals(moves))) {
            lines.add(nowMoves);
        } else if (risky) {
            lines.add("Same dangers.");
        }
        moves = nowMoves;
        lines.addAll(monsters(game, full));
        return lines;
    }

    private List<String> monsters(Game game, boolean full) {
        View view = game.view();
        Targets targets = Spellbook.targets(game);
        List<String> lines = new ArrayList<>();
        Map<Monster, String> told = new LinkedHashMap<>();
        List<Kind> same = new ArrayList<>();
        List<Kind> farther = new ArrayList<>();
        List<Monster> inView = Describer.monsters(view);
        // Rats in a file step into each other's places, so a kind is as before only if all of it is.
        Set<Kind> changed = inView.stream()
                .filter(monster ->
                        !isOldSleeper(monster) && !monsters.containsValue(Report.monster(view, targets, monster)))
                .map(Monster::kind)
                .collect(Collectors.toSet());
        for (Monster monster : inView) {
            String line = Report.monster(view, targets, monster);
            if (!full && isOldSleeper(monster)) {
                told.put(monster, line);
            } else if (!full && !changed.contains(monster.kind())) {
                told.put(monster, line);
                same.add(monster.kind());
            } else if (full
                    || pressing(monster)
                    || inView.size() <= Report.NEAREST + 1
                    || lines.size() < Report.NEAREST) {
                told.put(monster, line);
                lines.add(line);
            } else {
                farther.add(monster.kind());
            }
        }
        if (!same.isEmpty()) {
            lines.add("As before: " + English.crowd(same) + ".");
        }
        for (Monster monster : game.floor().puzzle() ? view.outOfSight() : List.<Monster>of()) {
            String line = "Out of sight: " + monster.kind().id() + " "
                    + English.bearing(view.plane(), view.player(), monster.tile()) + ", " + Describer.intent(monster)
                    + ".";
            if (full || !monsters.containsKey(monster)) {
                lines.add(line);
            }
            told.put(monster, line);
        }
        if (!farther.isEmpty()) {
            lines.add("Farther off: " + English.crowd(farther) + ".");
        }
        if (!full
                && inView.isEmpty()
                && told.isEmpty()
                && monsters.keySet().stream().anyMatch(monster -> monster.mood() != Mood.ASLEEP)) {
            lines.add("No monster is in view now.");
        }
        monsters = told;
        return lines;
    }

    /** A sleeper that has been told of is no news, though its bearing changes as the player walks. */
    private boolean isOldSleeper(Monster monster) {
        return monster.mood() == Mood.ASLEEP && monsters.containsKey(monster);
    }

    /** However far off it is, one that aims decides the next move, and each piece of a boss has its own letter. */
    private static boolean pressing(Monster monster) {
        return monster.mood() == Mood.AIMING || monster.kind().boss();
    }
}
