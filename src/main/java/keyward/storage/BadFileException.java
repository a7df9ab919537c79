package keyward.storage;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** A file that cannot be used. The message is one printable line that names the file, the place and the cause. */
public final class BadFileException extends Exception {
    private static final long serialVersionUID = 1L;

    private final String file;
    private final String problem;

    public BadFileException(Object file, String problem) {
        this.problem = Printable.of(problem);
        this.file = Printable.of(file.toString());
    }

    public BadFileException(Object file, IOException cause) {
        this(file, reason(cause));
        initCause(cause);
    }

    /** Whether the file is sound, but another game has it. */
    public boolean inUse() {
        return getCause() instanceof InUseException;
    }

    @Override
    public String getMessage() {
        return file + ": " + problem;
    }

    /** The message without the file's name. */
    public String problem() {
        return problem;
    }

    /** Why a read or a write failed, in a few words and without the path. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "a file is in the way of its folder";
        }
        if (failure instanceof CharacterCodingException) {
            return "it is not UTF-8 text; save it as UTF-8";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return Printable.of(Objects.requireNonNullElse(reason, "input or output failed"));
    }
}
