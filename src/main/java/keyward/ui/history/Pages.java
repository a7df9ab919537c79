package keyward.ui.history;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import keyward.content.heroes.Heroes;
import keyward.content.monsters.Monsters;
import keyward.history.Career;
import keyward.history.Feat;
import keyward.history.PastRun;
import keyward.history.Standing;
import keyward.rules.Kind;
import keyward.rules.Rules;
import keyward.run.Command;
import keyward.run.Status;
import keyward.run.Turn;
import keyward.ui.English;
import keyward.ui.Message;
import keyward.ui.Summary;
import keyward.ui.terminal.Canvas;
import org.jspecify.annotations.Nullable;

/** Words each page of a career. */
record Pages(Career career, String title, int most) {

    private static final int SEED_WIDTH = 12;

    static Page.Row row(Supplier<String> sentence, Message.Tone tone, @Nullable PastRun run, Object... cells) {
        return new Page.Row(List.of(cells), sentence, tone, run, turn -> false, 0);
    }

    private static Page.Row moment(Supplier<String> sentence, PastRun run, Predicate<Turn> moment, Object... cells) {
        return new Page.Row(List.of(cells), sentence, Message.Tone.PLAIN, run, moment, 0);
    }

    private Page page(String summary, String headings, List<Page.Row> rows) {
        return new Page(title, summary, List.of(headings.split(",", -1)), rows);
    }

    static String joined(String... notes) {
        return Stream.of(notes).filter(note -> !note.isEmpty()).collect(Collectors.joining(", "));
    }

    static String oldRules(int rules) {
        return rules == Rules.VERSION ? "" : "rules " + rules;
    }

    private static String hero(String id) {
        return id.equals(Heroes.NONE.id()) ? "no hero" : id;
    }

    Page heroes() {
        List<Page.Row> rows = new ArrayList<>();
        career.groups().forEach((group, standing) -> {
            String notes = joined(group.ranked() ? "" : "unranked", oldRules(group.rules()));
            Supplier<String> sentence = () -> English.capital(joined(hero(group.hero()), "rank " + group.rank(), notes))
                    + ": "
                    + English.count(standing.runs(), "run") + ", " + standing.wins() + " won, " + streak(standing)
                    + ". Best score " + standing.best().score() + ".";
            rows.add(row(
                    sentence,
                    notes.isEmpty() ? Message.Tone.PLAIN : Message.Tone.QUIET,
                    standing.best(),
                    hero(group.hero()),
                    group.rank(),
                    standing.runs(),
                    standing.wins(),
                    standing.streak(),
                    standing.bestStreak(),
                    standing.best().score(),
                    notes));
        });
        String summary = rows.isEmpty()
                ? "No run has been finished yet."
                : English.count(career.runs().size(), "run") + ", " + career.wins() + " won."
                        + (career.ranked().runs() == 0 ? "" : " Ranked " + streak(career.ranked()) + ".");
        return page(summary, "hero,rank,runs,wins,streak,longest,best score,", rows);
    }

    private static String streak(Standing standing) {
        return "streak " + standing.streak() + ", longest " + standing.bestStreak();
    }

    Page runs() {
        List<Page.Row> rows = new ArrayList<>();
        List<PastRun> runs = career.runs();
        for (int i = runs.size() - 1; i >= 0 && rows.size() < most; i--) {
            PastRun run = runs.get(i);
            String killer = run.facts().killer();
            String notes = joined(run.terms(), oldRules(run.rules()));
            rows.add(row(
                    () -> story(run),
                    run.won() ? Message.Tone.GOOD : Message.Tone.PLAIN,
                    run,
                    run.date(),
                    hero(run.hero()),
                    run.score(),
                    run.depth(),
                    run.won() ? "won" : killer.isEmpty() ? "died" : killer,
                    Canvas.clip(run.seed(), SEED_WIDTH),
                    notes));
        }
        return page(English.count(runs.size(), "run") + ", the latest first.", "date,hero,score,floor,end,seed,", rows);
    }

    static String story(PastRun run) {
        String killer = run.facts().killer();
        String fate = run.won()
                ? "won"
                : (killer.isEmpty() ? "died" : "slain by " + Summary.killer(killer)) + " on floor " + run.depth();
        return joined(run.date(), hero(run.hero()), run.terms(), oldRules(run.rules())) + ": " + fate + " after "
                + English.count(run.turns(), "turn") + ", with " + run.score() + " points."
                + (run.seed().isEmpty() ? "" : " Seed " + run.seed() + ".");
    }

    Page killers() {
        List<Page.Row> rows = new ArrayList<>();
        List<Map.Entry<String, Career.Entry>> killers = career.killers();
        for (Map.Entry<String, Career.Entry> killer : killers) {
            int deaths = killer.getValue().count();
            PastRun last = killer.getValue().run();

            Supplier<String> sentence = () -> English.capital(killer.getKey()) + ": " + English.count(deaths, "death")
                    + ", the last on floor " + last.depth() + " on " + last.date() + ".";
            rows.add(moment(
                            sentence,
                            last,
                            turn -> turn.after().status() == Status.DEAD,
                            killer.getKey(),
                            deaths,
                            last.date())
                    .measured(deaths, killers.get(0).getValue().count()));
        }
        return page(
                rows.isEmpty() ? "Nothing is known to have slain you." : "What has ended your runs.",
                "killer,deaths,last",
                rows);
    }

    Page lexicon() {
        List<Map.Entry<String, Career.Entry>> words = career.lexicon();
        List<Page.Row> rows = words.stream()
                .limit(most)
                .map(word -> word(word.getKey(), word.getValue())
                        .measured(
                                word.getValue().points(),
                                words.get(0).getValue().points()))
                .toList();
        String longest = words.stream()
                .map(Map.Entry::getKey)
                .max(Comparator.comparingInt(String::length))
                .orElse("");
        return page(
                words.isEmpty()
                        ? "No word has been cast in a finished run."
                        : English.count(words.size(), "word") + ", the best first. The longest is "
                                + English.upper(longest) + ".",
                "word,points,runs,best on",
                rows);
    }

    private static Page.Row word(String word, Career.Entry entry) {
        Supplier<String> sentence = () -> English.capital(word) + ": " + entry.points() + " points on "
                + entry.run().date() + ". Cast in " + English.count(entry.count(), "run") + ".";
        return moment(
                sentence,
                entry.run(),
                turn -> turn.command() instanceof Command.Cast cast
                        && cast.word().equals(word),
                English.upper(word),
                entry.points(),
                entry.count(),
                entry.run().date());
    }

    /** A monster that has not been met shows only its letter, and a boss not even that. */
    Page bestiary() {
        List<Page.Row> rows = new ArrayList<>();
        List<Kind> kinds = Monsters.ALL.stream()
                .sorted(Comparator.comparing(Kind::boss).thenComparing(Kind::id))
                .toList();
        for (Kind kind : kinds) {
            Career.Entry met = career.met(kind);
            String letter = kind.boss() ? "boss" : String.valueOf(kind.letter());
            if (met == null) {
                rows.add(row(
                        () -> English.capital(letter) + ": not met yet.",
                        Message.Tone.QUIET,
                        null,
                        letter,
                        "?",
                        "",
                        "",
                        ""));
            } else {
                Supplier<String> sentence = () -> English.capital(kind.id()) + ": " + met.count() + " slain, "
                        + English.count(career.deathsTo(kind), "death") + ". " + kind.rule();
                rows.add(moment(
                        sentence,
                        met.run(),
                        turn -> turn.after().view().seen().monsters().stream()
                                .anyMatch(seen -> seen.kind().equals(kind)),
                        letter,
                        kind.id(),
                        met.count(),
                        career.deathsTo(kind),
                        kind.rule()));
            }
        }
        return page(reached(rows) + " monsters met.", ",monster,slain,deaths,rule", rows);
    }

    Page feats() {
        List<Page.Row> rows = new ArrayList<>();
        for (Feat feat : Feat.values()) {
            PastRun run = career.earned(feat);
            String progress = feat.target() == 1 ? "" : feat.progress(career) + " of " + feat.target();
            String state = run != null
                    ? " Done on " + run.date() + "."
                    : progress.isEmpty() ? "" : " So far " + progress + ".";
            rows.add(row(
                    () -> Gains.name(feat) + ": " + feat.goal() + state,
                    run == null ? Message.Tone.PLAIN : Message.Tone.NOTABLE,
                    run,
                    run == null ? "" : "*",
                    Gains.name(feat),
                    feat.goal() + (run != null || progress.isEmpty() ? "" : " " + progress)));
        }
        return page(reached(rows) + " feats done.", ",feat,goal", rows);
    }

    private static String reached(List<Page.Row> rows) {
        return rows.stream().filter(row -> row.run() != null).count() + " of " + rows.size();
    }
}
