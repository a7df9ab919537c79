package keyward.cli.common;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.ToIntFunction;
import keyward.storage.BadFileException;
import keyward.storage.disk.Disk;
import keyward.storage.disk.OpenedFile;
import org.jspecify.annotations.Nullable;

/** The file after {@code -o}. It is replaced whole or not at all, and never if it holds a run. */
public final class OutputFile {
    public static final String HELP = "Write to this file, not to standard output.";

    private OutputFile() {}

    /** Lets something print to the file, or to standard output if there is none, and returns what that returns. */
    public static int print(@Nullable Path file, Environment environment, ToIntFunction<PrintStream> printer)
            throws BadFileException {
        if (file == null) {
            return printer.applyAsInt(environment.out());
        }
        int[] status = new int[1];
        try {
            Path target = Disk.replaceable(file);
            if (holdsRun(target)) {
                throw new IOException("it holds a saved run, so it will not be replaced; choose another name");
            }
            Disk.replace(target, bytes -> {
                PrintStream out = new PrintStream(bytes, false, StandardCharsets.UTF_8);
                status[0] = printer.applyAsInt(out);
                if (out.checkError()) {
                    throw new IOException("it could not be written whole, so it was left as it was; is the disk full?");
                }
            });
        } catch (IOException e) {
            throw new BadFileException(file, e);
        }
        return status[0];
    }

    private static boolean holdsRun(Path file) {
        try {
            return Files.exists(file) && OpenedFile.read(file).isRun();
        } catch (BadFileException notJson) {
            return false;
        }
    }
}
