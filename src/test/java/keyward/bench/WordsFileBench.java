package keyward.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Compiling and loading as a player meets them: once, in a new JVM. Name another list with {@code -p list=FILE}. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(5)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class WordsFileBench {
    @Param("src/main/words/accepted.txt")
    public String list;

    /** The compiled file is made by another JVM, so that nothing in this one is warm. */
    @State(Scope.Thread)
    public static class Compiled {
        private Path file;

        @Setup
        public void compile(WordsFileBench bench) throws IOException, InterruptedException {
            file = Files.createTempFile("keyward", ".kwd");
            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            String classPath = System.getProperty("java.class.path");
            Process compiler = new ProcessBuilder(
                            java, "-cp", classPath, WordsFileBench.class.getName(), bench.list, file.toString())
                    .inheritIO()
                    .start();
            if (compiler.waitFor() != 0) {
                throw new IOException("cannot compile " + bench.list);
            }
        }

        @TearDown
        public void report() throws IOException {
            System.out.print("(" + Files.size(file) + " bytes) ");
            Files.delete(file);
        }
    }

    /** Compiles the list named first to the file named second. */
    public static void main(String[] args) throws IOException {
        Files.write(Path.of(args[1]), Automaton.compile(read(args[0])).toBytes());
    }

    @Benchmark
    public Automaton loadKeyward(Compiled compiled) throws IOException {
        return Automaton.read(compiled.file);
    }

    @Benchmark
    public byte[] compileKeyward() throws IOException {
        return Automaton.compile(read(list)).toBytes();
    }

    @Benchmark
    public byte[] compileFsa5() throws IOException {
        return Morfologik.compile(read(list), new FSA5Serializer());
    }

    @Benchmark
    public byte[] compileCfsa2() throws IOException {
        return Morfologik.compile(read(list), new CFSA2Serializer());
    }

    private static List<String> read(String list) throws IOException {
        return WordList.parse(Files.readString(Path.of(list))).words();
    }
}
