package keyward.cli.floors;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import keyward.cli.play.Script;
import keyward.generation.Difficulty;
import keyward.generation.Level;
import keyward.grid.Move;
import keyward.puzzle.Shortest;
import keyward.puzzle.ShortestSearch;
import keyward.run.Command;
import keyward.run.Game;
import keyward.solver.Proof;
import keyward.storage.json.JsonOut;
import keyward.ui.English;
import org.jspecify.annotations.Nullable;

/**
 * What {@code solve --shortest} found for one floor.
 *
 * @param commands the search's solution, as plain mode reads it
 * @param wordless the same search with no words
 */
record ShortestReport(
        Level level,
        Shortest found,
        List<String> commands,
        Shortest wordless,
        @Nullable AuthorCheck author) {
    private static final int PAGE_WIDTH = 78;
    private static final int BRIEF_POSITIONS = 2000;

    /** A solution, which may not be the shortest. */
    private record Known(int turns, List<String> commands) {}

    /** Searches a floor, and checks a solution unless it has no lines. */
    static ShortestReport of(
            Level level, Difficulty difficulty, List<String> solution, Script script, ShortestSearch.Limit limit) {
        Game start = ShortestSearch.alone(level, difficulty);
        Shortest found = ShortestSearch.withWords(start, script.spellbook(), limit);
        boolean settled =
                found.exact() && found.route().stream().noneMatch(turn -> turn.command() instanceof Command.Cast);
        // A proof has already shown that no word is needed, and how many turns that takes is not worth a long wait.
        ShortestSearch.Limit wordlessLimit = found.solved() && level.proof().proved()
                ? new ShortestSearch.Limit(Math.min(limit.positions(), BRIEF_POSITIONS), limit.bytes())
                : limit;
        Shortest wordless = settled ? found : ShortestSearch.withoutWords(start, wordlessLimit);
        return new ShortestReport(
                level,
                found,
                script.withAnswers(start.dungeon(), (found.solved() ? found : wordless).commands()),
                wordless,
                solution.isEmpty() ? null : AuthorCheck.of(script, start.dungeon(), solution));
    }

    /** Whether the floor has a known shortest solution, and any that the author gave works. */
    boolean sound() {
        return found.solved() && (author == null || author.works());
    }

    /** The search's solution or, if it stopped, the best of those that came to hand. */
    private @Nullable Known best() {
        if (found.exact()) {
            return found.solved() ? new Known(found.turns(), commands) : null;
        }
        List<Known> known = new ArrayList<>();
        if (wordless.solved()) {
            known.add(new Known(wordless.turns(), commands));
        }
        if (author != null && author.works()) {
            known.add(new Known(author.turns(), author.commands()));
        }
        if (level.proof().proved()) {
            known.add(new Known(
                    level.proof().par(),
                    level.proof()
                            .route()
                            .chars()
                            .mapToObj(symbol -> Objects.requireNonNull(Move.ofSymbol(symbol))
                                    .id())
                            .toList()));
        }
        return known.stream().min(Comparator.comparingInt(Known::turns)).orElse(null);
    }

    /** Null if neither search could tell. */
    private @Nullable Boolean needsWord() {
        if (wordless.solved() || level.proof().proved()) {
            return false;
        }
        return (wordless.exact() && best() != null) ? true : null;
    }

    /** Adds its fields to those of a proof, whose verdict is about plain moves alone. */
    void write(JsonOut out, Proof plain) {
        Known best = best();
        out.raw("shortest", best == null ? "null" : String.valueOf(best.turns()));
        out.list("commands");
        (best == null ? List.<String>of() : best.commands()).forEach(command -> out.put(null, command));
        out.end().raw("solutions", found.exact() ? found.solutions().toString() : "null");
        out.put("exact", found.exact());
        if (!found.exact()) {
            out.put("atLeast", found.turns()).put("stopped", stopped());
        }
        out.raw("needsWord", String.valueOf(needsWord()));
        if (wordless.solved()) {
            out.put("withoutWords", wordless.turns());
        }
        if (author != null) {
            out.object("solution").put("works", author.works()).optional("error", author.fault());
            if (author.works()) {
                out.put("turns", author.turns());
            }
            out.end();
        }
        out.put("positions", found.positions()).list("text");
        findings().forEach(finding -> out.put(null, finding));
        if (best != null && !plain.proved()) {
            out.put(
                    null,
                    "The verdict, " + plain.verdict().id() + ", is about plain moves alone, with no word or boon.");
        }
        out.end();
    }

    String text() {
        StringBuilder text = new StringBuilder();
        findings().forEach(finding -> text.append(finding).append('\n'));
        Known best = best();
        StringBuilder line = new StringBuilder("Commands:");
        for (String command : best == null ? List.<String>of() : best.commands()) {
            if (line.length() + command.length() > PAGE_WIDTH) {
                text.append(line).append('\n');
                line = new StringBuilder("         ");
            }
            line.append(' ').append(command).append(',');
        }
        return best == null ? text.toString() : text + line.substring(0, line.length() - 1) + "\n";
    }

    private List<String> findings() {
        List<String> lines = new ArrayList<>(outcome().lines().toList());
        if (Boolean.TRUE.equals(needsWord())) {
            lines.add("It needs a word.");
        } else if (needsWord() != null) {
            lines.add("No word is needed"
                    + (wordless.solved() ? ": it takes " + turns(wordless.turns()) + " without one." : "."));
        } else if (best() != null) {
            lines.add("Whether it needs a word is not known: that search stopped too.");
        }
        if (author != null) {
            lines.add("The author's solution " + judgement(author) + ".");
        }
        int claimed = level.notes().shortest();
        if (claimed > 0 && found.solved() && claimed != found.turns()) {
            lines.add("The file says that the shortest is " + claimed + ", which is wrong.");
        }
        return lines;
    }

    private String outcome() {
        if (found.solved()) {
            return "Shortest: " + turns(found.turns()) + ", "
                    + (found.solutions().equals(BigInteger.ONE)
                            ? "in one way only."
                            : "in " + found.solutions() + " ways.");
        }
        if (found.exact()) {
            return "No solution: no moves, boons and common words leave this floor unhurt.";
        }
        Known best = best();
        return "Not exact: " + stopped() + ".\nNo solution is under " + turns(found.turns())
                + (best == null ? ", and none is known." : ", and the best known takes " + best.turns() + ".");
    }

    private String stopped() {
        return switch (found.result()) {
            case OUT_OF_MEMORY ->
                "the search stopped at its memory limit of " + ShortestSearch.MEMORY_MEGABYTES + " MB";
            case TOO_CROWDED -> "the search met a crowd with too many threads to list";
            default -> "the search spent its budget";
        };
    }

    private String judgement(AuthorCheck check) {
        if (!check.works()) {
            return "fails: " + check.fault();
        }
        Known best = best();
        String works = "works in " + turns(check.turns());
        if (best != null && best.turns() < check.turns()) {
            return works + ", but there is a shorter one";
        }
        if (!found.exact()) {
            return works;
        }
        return works
                + (best != null && best.turns() == check.turns()
                        ? ", the shortest"
                        : ", by a rare word or a dropped letter, which the search does not try");
    }

    private static String turns(int count) {
        return English.count(count, "turn");
    }
}
