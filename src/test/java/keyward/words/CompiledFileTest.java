package keyward.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompiledFileTest {
    private static final byte[] GOOD = Automaton.compile(List.of("mend", "mends", "wall", "walls", "ward", "bend"))
            .toBytes();
    private static final int A = 0;
    private static final int B = 1;
    private static final int END = StateEncoder.STATE_ACCEPTS;

    @Test
    void refusesEveryFlippedBit() {
        for (int bit = 0; bit < GOOD.length * 8; bit++) {
            byte[] file = GOOD.clone();
            file[bit / 8] ^= (byte) (1 << (bit % 8));
            assertRefused(bit < 32 ? "not a compiled dictionary" : "checksum", file);
        }
    }

    @Test
    void refusesEveryOtherLength() {
        for (int length = 4; length < GOOD.length + 8; length++) {
            if (length != GOOD.length) {
                assertRefused("checksum", Arrays.copyOf(GOOD, length));
            }
        }
    }

    @Test
    void tellsOtherFilesApart() {
        assertRefused("not a compiled dictionary", new byte[0]);
        assertRefused("keyward words compile", "mend\nwall\n".getBytes(UTF_8));
        assertRefused("format 2", edited(file -> file.put(4, (byte) 2)));
    }

    @Test
    void refusesFalseSizesThatHaveATrueChecksum() {
        assertRefused("out of range", edited(file -> file.putInt(5, Integer.MAX_VALUE)));
        assertRefused("out of range", edited(file -> file.putInt(5, -1)));
        assertRefused("out of range", edited(file -> file.putInt(9, Integer.MAX_VALUE)));
        assertRefused("out of range", edited(file -> file.putInt(9, 3)));
        assertRefused("not the stated size", edited(file -> file.putInt(9, file.getInt(9) + 1)));
        assertRefused("not the stated size", edited(file -> file.putInt(9, file.getInt(9) - 1)));
        assertRefused("fewer states", edited(file -> file.putInt(5, file.getInt(5) + 1)));
        assertRefused("more states", edited(file -> file.putInt(5, file.getInt(5) - 1)));
        assertRefused("decompressed", edited(file -> file.put(13, (byte) 0)));
    }

    @Test
    void refusesCyclesAndArcsToNowhere() {
        int sharedWithOneArc = 1 | StateEncoder.STATE_SHARED;
        int back = A | StateEncoder.ARC_TO_SHARED;
        assertRefused("no earlier state", crafted(4, new byte[] {0}, 1, A, sharedWithOneArc | END, back));
        assertRefused("no earlier state", crafted(2, new byte[] {-1, -1, -1, 127}, 1, back));
        assertRefused("no earlier state", crafted(2, new byte[] {-1, -1, -1, -1, -1}, 1, back));
    }

    @Test
    void refusesMalformedStates() throws IOException {
        byte[] none = {};
        assertEquals(
                List.of("a", "b"),
                Automaton.fromBytes(crafted(5, none, 2, A, END, B, END)).matching("_"));
        assertRefused("out of order", crafted(5, none, 2, B, END, A, END));
        assertRefused("out of order", crafted(5, none, 2, A, END, A, END));
        assertRefused("not a-z", crafted(3, none, 1, 26, END));
        assertRefused("not a-z", crafted(3, none, 1, 31, END));
        assertRefused("leads to no word", crafted(3, none, 1, A, 0));
        assertRefused("empty word", crafted(1, none, END));
        assertRefused("middle of a state", crafted(3, none, 1, A));
        assertRefused("belongs to no state", crafted(3, none, 1, A, END, END));
    }

    @Test
    void refusesASmallFileThatHoldsCountlessWords() {
        assertRefused("too many words", chain(40, 0b11));
    }

    @Test
    void refusesWordsPastTheLengthLimit() {
        assertRefused("too long", chain(Automaton.MAX_WORD_LENGTH + 1, 0b1));
    }

    @Test
    void refusesALongWordMadeOfShortSharedParts() {
        // "a" and then "bb" lead to the same 63 letters, so the file never nests deeper than 64.
        int[] cells = Arrays.copyOf(chainCells(63, 0b1), 132);
        int tail = 125;
        System.arraycopy(new int[] {0b10, tail, 0b11, tail, 127}, 0, cells, 127, 5);
        assertRefused("too long", CompiledFile.write(cells, 129));
    }

    @Test
    void aMutatedFileIsRefusedOrAnswersConsistently() {
        int[] cells = chainCells(6, 0b101);
        byte[] states = StateEncoder.encode(cells, cells.length - 3);
        Random random = new Random(1);
        int loaded = 0;
        int refused = 0;
        for (int i = 0; i < 5000; i++) {
            byte[] mutated = states.clone();
            for (int flips = 1 + random.nextInt(2); flips > 0; flips--) {
                int reach = random.nextBoolean() ? mutated.length : mutated.length - StateEncoder.TABLE_BYTES;
                mutated[mutated.length - 1 - random.nextInt(reach)] ^= (byte) (1 << random.nextInt(8));
            }
            try {
                Automaton automaton = Automaton.fromBytes(CompiledFile.pack(cells.length, mutated));
                List<String> all = automaton.fromRack("abcdefghijklmnopqrstuvwxyz".repeat(64));
                assertEquals(automaton.size(), all.size());
                assertTrue(all.stream().allMatch(automaton::contains));
                loaded++;
            } catch (WordFileException e) {
                refused++;
            }
        }
        assertTrue(loaded > 100 && refused > 100, loaded + " loaded, " + refused + " refused");
    }

    @Test
    void refusesFilesOverTheSizeLimit(@TempDir Path folder) throws IOException {
        Path big = folder.resolve("big");
        try (RandomAccessFile file = new RandomAccessFile(big.toFile(), "rw")) {
            file.setLength(WordFiles.MAX_BYTES + 1L);
        }
        assertTrue(assertThrows(WordFileException.class, () -> Automaton.read(big))
                .getMessage()
                .contains("64 MB"));
    }

    /** A row of states in which each of the letters leads to the next state. */
    private static byte[] chain(int length, int letters) {
        int[] cells = chainCells(length, letters);
        return CompiledFile.write(cells, cells.length - 1 - States.arcCount(letters));
    }

    private static int[] chainCells(int length, int letters) {
        int width = 1 + States.arcCount(letters);
        int[] cells = new int[1 + length * width];
        cells[0] = States.ACCEPTS;
        for (int state = 1; state < cells.length; state += width) {
            cells[state] = letters;
            Arrays.fill(cells, state + 1, state + width, Math.max(0, state - width));
        }
        return cells;
    }

    private static byte[] crafted(int cellCount, byte[] numbersOfA, int... shapes) {
        ByteBuffer states = ByteBuffer.allocate(StateEncoder.TABLE_BYTES + numbersOfA.length + shapes.length);
        for (int letter = 0; letter < States.ALPHABET; letter++) {
            states.putInt(StateEncoder.TABLE_BYTES + numbersOfA.length);
        }
        states.putInt(states.capacity()).put(numbersOfA);
        Arrays.stream(shapes).forEach(shape -> states.put((byte) shape));
        return CompiledFile.pack(cellCount, states.array());
    }

    private static byte[] edited(Consumer<ByteBuffer> edit) {
        ByteBuffer file = ByteBuffer.wrap(GOOD.clone());
        edit.accept(file);
        return file.putInt(GOOD.length - Integer.BYTES, CompiledFile.checksum(file.array()))
                .array();
    }

    private static void assertRefused(String cause, byte[] file) {
        String message = assertThrows(WordFileException.class, () -> Automaton.fromBytes(file))
                .getMessage();
        assertTrue(message.contains(cause), message);
    }
}
