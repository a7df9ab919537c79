package keyward.run;

import keyward.rules.Kind;

/**
 * The score and the counts behind it. Nothing that can be repeated without end scores.
 *
 * @param kills dealt monsters that died in view
 * @param bestWord the word that scored most, or empty
 * @param bestPoints what that word scored
 * @param parsBeaten floors left under par in turns played under rules version 1, which scored that
 * @param killer the name of the monster or the terrain that ended the run, or empty
 */
public record Tally(
        int score, int kills, int words, String bestWord, int bestPoints, int vaults, int parsBeaten, String killer) {
    public static final Tally ZERO = new Tally(0, 0, 0, "", 0, 0, 0, "");

    public static final int FLOOR = 100;
    public static final int UNHURT = 50;
    public static final int KILL = 10;
    public static final int BOSS = 200;
    public static final int VAULT = 100;

    /** For taking none of the boons on offer. */
    public static final int PASS = 25;

    public static final int PASS_HEALING = 1;

    public static final int WIN = 500;
    public static final int HEALTH_LEFT = 50;

    Tally plus(int points) {
        return new Tally(score + points, kills, words, bestWord, bestPoints, vaults, parsBeaten, killer);
    }

    Tally withKill(Kind kind) {
        return new Tally(
                score + (kind.boss() ? BOSS : KILL),
                kills + 1,
                words,
                bestWord,
                bestPoints,
                vaults,
                parsBeaten,
                killer);
    }

    Tally withWord(String word, int points) {
        String best = points > bestPoints ? word : bestWord;
        return new Tally(
                score + points, kills, words + 1, best, Math.max(points, bestPoints), vaults, parsBeaten, killer);
    }

    Tally withVault() {
        return new Tally(score + VAULT, kills, words, bestWord, bestPoints, vaults + 1, parsBeaten, killer);
    }

    Tally killedBy(String name) {
        return new Tally(score, kills, words, bestWord, bestPoints, vaults, parsBeaten, name);
    }
}
