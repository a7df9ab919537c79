package keyward.run;

/**
 * The score and the counts behind it. Nothing that can be repeated without end scores.
 *
 * @param kills dealt monsters that died in view
 * @param bestWord the longest word cast, or empty
 * @param killer the name of the monster or the terrain that ended the run, or empty
 */
public record Tally(int score, int kills, int words, String bestWord, int vaults, int parsBeaten, String killer) {
    public static final Tally ZERO = new Tally(0, 0, 0, "", 0, 0, "");

    public static final int FLOOR = 100;
    public static final int UNHURT = 50;
    public static final int PAR = 100;
    public static final int TURN_UNDER_PAR = 10;
    public static final int KILL = 10;
    public static final int VAULT = 100;
    public static final int WIN = 500;
    public static final int HEALTH_LEFT = 50;

    Tally plus(int points) {
        return new Tally(score + points, kills, words, bestWord, vaults, parsBeaten, killer);
    }

    Tally withKill() {
        return new Tally(score + KILL, kills + 1, words, bestWord, vaults, parsBeaten, killer);
    }

    /** A word scores its length squared. */
    Tally withWord(String word) {
        String best = word.length() > bestWord.length() ? word : bestWord;
        return new Tally(score + word.length() * word.length(), kills, words + 1, best, vaults, parsBeaten, killer);
    }

    Tally withVault() {
        return new Tally(score + VAULT, kills, words, bestWord, vaults + 1, parsBeaten, killer);
    }

    Tally withParBeaten(int turnsUnder) {
        return new Tally(
                score + PAR + TURN_UNDER_PAR * turnsUnder, kills, words, bestWord, vaults, parsBeaten + 1, killer);
    }

    Tally killedBy(String name) {
        return new Tally(score, kills, words, bestWord, vaults, parsBeaten, name);
    }
}
