package keyward.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import keyward.words.Automaton;
import keyward.words.Morfologik;
import keyward.words.WordList;
import morfologik.fsa.builders.CFSA2Serializer;
import morfologik.fsa.builders.FSA5Serializer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Lookups and rack searches beside Morfologik's two formats. Name another list with {@code -p list=FILE}. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class WordsBench {
    private static final int QUERIES = 1 << 16;
    private static final int RACKS = 512;
    private static final int RACK_SIZE = 10;

    @Param("src/main/words/accepted.txt")
    public String list;

    private Automaton keyward;
    private Morfologik fsa5;
    private Morfologik cfsa2;
    private final String[] queries = new String[QUERIES];
    private final String[] racks = new String[RACKS];

    /** Morfologik takes bytes, and is not charged for the conversion. */
    private final byte[][] queryBytes = new byte[QUERIES][];

    /** Half the queries are words and half have one letter redrawn. Racks follow the list's letter frequencies. */
    @Setup
    public void setUp() throws IOException {
        List<String> words = WordList.parse(Files.readString(Path.of(list))).words();
        keyward = Automaton.fromBytes(Automaton.compile(words).toBytes());
        fsa5 = new Morfologik(Morfologik.compile(words, new FSA5Serializer()));
        cfsa2 = new Morfologik(Morfologik.compile(words, new CFSA2Serializer()));
        Random random = new Random(1);
        for (int i = 0; i < QUERIES; i++) {
            queryBytes[i] = words.get(random.nextInt(words.size())).getBytes(ISO_8859_1);
            if (random.nextBoolean()) {
                queryBytes[i][random.nextInt(queryBytes[i].length)] = (byte) ('a' + random.nextInt(26));
            }
            queries[i] = new String(queryBytes[i], ISO_8859_1);
        }
        String letters = String.join("", words);
        for (int i = 0; i < RACKS; i++) {
            StringBuilder rack = new StringBuilder();
            random.ints(RACK_SIZE, 0, letters.length()).forEach(index -> rack.append(letters.charAt(index)));
            racks[i] = rack.toString();
        }
        System.gc();
    }

    @Benchmark
    @OperationsPerInvocation(QUERIES)
    public void lookupKeyward(Blackhole sink) {
        for (String query : queries) {
            sink.consume(keyward.contains(query));
        }
    }

    @Benchmark
    @OperationsPerInvocation(QUERIES)
    public void lookupFsa5(Blackhole sink) {
        lookUp(fsa5, sink);
    }

    @Benchmark
    @OperationsPerInvocation(QUERIES)
    public void lookupCfsa2(Blackhole sink) {
        lookUp(cfsa2, sink);
    }

    @Benchmark
    @OperationsPerInvocation(RACKS)
    public void rackKeyward(Blackhole sink) {
        for (String rack : racks) {
            sink.consume(keyward.fromRack(rack));
        }
    }

    @Benchmark
    @OperationsPerInvocation(RACKS)
    public void rackFsa5(Blackhole sink) {
        search(fsa5, sink);
    }

    @Benchmark
    @OperationsPerInvocation(RACKS)
    public void rackCfsa2(Blackhole sink) {
        search(cfsa2, sink);
    }

    private void lookUp(Morfologik baseline, Blackhole sink) {
        for (byte[] query : queryBytes) {
            sink.consume(baseline.contains(query));
        }
    }

    private void search(Morfologik baseline, Blackhole sink) {
        for (String rack : racks) {
            sink.consume(baseline.fromRack(rack));
        }
    }
}
