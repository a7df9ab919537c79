package keyward.cli.play;

import keyward.content.monsters.Monsters;
import keyward.history.Career;
import keyward.history.Feat;
import keyward.history.PastRun;
import keyward.history.Standing;
import keyward.rules.Kind;
import keyward.storage.json.JsonOut;

/** A career as {@code stats --json} prints it. docs/history.md lists the fields. */
final class StatsJson {
    private StatsJson() {}

    static String of(Career career) {
        JsonOut out =
                JsonOut.compact().object(null).put("runs", career.runs().size()).put("wins", career.wins());
        streaks(out, career.ranked()).list("groups");
        career.groups().forEach((group, standing) -> {
            out.object(null).put("hero", group.hero()).put("rank", group.rank()).put("rules", group.rules());
            out.put("ranked", group.ranked()).put("runs", standing.runs()).put("wins", standing.wins());
            streaks(out, standing).put("bestScore", standing.best().score()).end();
        });
        out.end().list("depths");
        career.runs().forEach(run -> out.put(null, run.depth()));
        out.end().object("killers");
        career.killers()
                .forEach(killer -> out.put(killer.getKey(), killer.getValue().count()));
        out.end().object("words");
        career.lexicon()
                .forEach(word -> out.object(word.getKey())
                        .put("points", word.getValue().points())
                        .put("runs", word.getValue().count())
                        .end());
        out.end().object("bestiary");
        for (Kind kind : Monsters.ALL) {
            Career.Entry met = career.met(kind);
            if (met != null) {
                out.put(kind.id(), met.count());
            }
        }
        out.end().object("feats");
        for (Feat feat : Feat.values()) {
            PastRun run = career.earned(feat);
            out.put(feat.id(), run == null ? null : run.date());
        }
        return out.end().end().toString();
    }

    private static JsonOut streaks(JsonOut out, Standing standing) {
        return out.put("streak", standing.streak()).put("bestStreak", standing.bestStreak());
    }
}
