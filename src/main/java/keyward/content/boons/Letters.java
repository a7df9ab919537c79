package keyward.content.boons;

/** Reads the end of a word without copying it, since a search asks about thousands. */
final class Letters {
    private Letters() {}

    static char last(CharSequence word) {
        return word.charAt(word.length() - 1);
    }

    static boolean endsWith(CharSequence word, String ending) {
        int start = word.length() - ending.length();
        boolean same = start >= 0;
        for (int i = 0; same && i < ending.length(); i++) {
            same = word.charAt(start + i) == ending.charAt(i);
        }
        return same;
    }
}
