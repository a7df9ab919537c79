package keyward.words;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import morfologik.fsa.FSA;
import morfologik.fsa.FSATraversal;
import morfologik.fsa.MatchResult;
import morfologik.fsa.builders.FSABuilder;
import morfologik.fsa.builders.FSASerializer;

/** Our queries over Morfologik's automata: the oracle in tests and the baseline in benchmarks. Not thread-safe. */
public final class Morfologik {
    private final FSA fsa;
    private final FSATraversal traversal;
    private final MatchResult match = new MatchResult();

    public Morfologik(byte[] file) throws IOException {
        fsa = FSA.read(new ByteArrayInputStream(file));
        traversal = new FSATraversal(fsa);
    }

    public static byte[] compile(Collection<String> words, FSASerializer format) throws IOException {
        FSA built = FSABuilder.build(
                words.stream().map(word -> word.getBytes(ISO_8859_1)).toArray(byte[][]::new));
        return format.serialize(built, new ByteArrayOutputStream()).toByteArray();
    }

    public boolean contains(byte[] word) {
        return traversal.match(match, word, 0, word.length, fsa.getRootNode()).kind == MatchResult.EXACT_MATCH;
    }

    boolean hasPrefix(byte[] prefix) {
        return contains(prefix) || match.kind == MatchResult.SEQUENCE_IS_A_PREFIX;
    }

    /** Morfologik has no rack query, so this is a pruned walk over its arcs. */
    public List<String> fromRack(String rack) {
        int[] supply = new int[128];
        for (int i = 0; i < rack.length(); i++) {
            supply[rack.charAt(i)]++;
        }
        List<String> found = new ArrayList<>();
        spell(fsa.getRootNode(), new char[rack.length()], 0, supply, found);
        return found;
    }

    private void spell(int node, char[] word, int length, int[] supply, List<String> found) {
        for (int arc = fsa.getFirstArc(node); arc != 0; arc = fsa.getNextArc(arc)) {
            byte letter = fsa.getArcLabel(arc);
            if (supply[letter] > 0) {
                supply[letter]--;
                word[length] = (char) letter;
                if (fsa.isArcFinal(arc)) {
                    found.add(new String(word, 0, length + 1));
                }
                if (!fsa.isArcTerminal(arc)) {
                    spell(fsa.getEndNode(arc), word, length + 1, supply, found);
                }
                supply[letter]++;
            }
        }
    }
}
