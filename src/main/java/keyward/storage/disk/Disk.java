package keyward.storage.disk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import keyward.storage.BadFileException;
import keyward.storage.Text;

/** Whole files: read within the size limit, and replaced so that a crash leaves the old one or the new one. */
public final class Disk {
    public static final int MAX_BYTES = 64 << 20;

    private Disk() {}

    public static String read(Path file) throws BadFileException {
        try {
            return text(bytes(file));
        } catch (IOException e) {
            throw new BadFileException(file, e);
        }
    }

    public static byte[] bytes(Path file) throws IOException {
        requireWithinLimit(Files.size(file));
        try (InputStream in = Files.newInputStream(file)) {
            return bytes(in);
        }
    }

    /** A pipe reports no size, so the read itself is limited. */
    public static byte[] bytes(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        requireWithinLimit(bytes.length);
        return bytes;
    }

    public static String text(byte[] bytes) throws IOException {
        return Text.decode(bytes, CodingErrorAction.REPORT);
    }

    public static void requireWithinLimit(long size) throws IOException {
        if (size > MAX_BYTES) {
            throw new IOException("it is larger than the size limit of 64 MB");
        }
    }

    /** Whatever a file is to hold. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    public static void replace(Path file, List<String> parts) throws IOException {
        replace(file, bytes -> {
            Writer out = new OutputStreamWriter(bytes, UTF_8);
            for (String part : parts) {
                out.write(part);
            }
            out.flush();
        });
    }

    /** Writes the content beside the file, syncs it, and renames it over the file. */
    public static void replace(Path file, Content content) throws IOException {
        Path folder = makeFolderFor(file);
        boolean posix = folder.getFileSystem().supportedFileAttributeViews().contains("posix");
        Path aside = hiddenBeside(file, ".new");
        try {
            try (FileChannel channel = FileChannel.open(aside, CREATE, WRITE, TRUNCATE_EXISTING)) {
                content.writeTo(Channels.newOutputStream(channel));
                channel.force(true);
            }
            // Some file systems refuse to set permissions, and give every file the same ones.
            if (posix
                    && Files.exists(file)
                    && !Files.getPosixFilePermissions(file).equals(Files.getPosixFilePermissions(aside))) {
                Files.setPosixFilePermissions(aside, Files.getPosixFilePermissions(file));
            }
            Files.move(aside, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(aside);
        }
        // Syncing the folder makes the rename outlast a power cut.
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
        } catch (IOException e) {
            // Windows and some network file systems cannot do it. The file is written all the same.
        }
    }

    /** Adds a line with one write. It starts with a line break, so that a torn line before it spoils no other. */
    public static void appendLine(Path file, String line) throws IOException {
        makeFolderFor(file);
        Files.writeString(file, "\n" + line, CREATE, APPEND);
    }

    public static Path makeFolderFor(Path file) throws IOException {
        Path folder = Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file);
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
    }

    /** The file that a link leads to, so that two names for one save share a lock and a journal. */
    public static Path real(Path file) {
        try {
            return Files.isSymbolicLink(file) ? file.toRealPath() : file;
        } catch (IOException e) {
            // A link to nowhere is its own file.
            return file;
        }
    }

    /** A text that changes when a file does. It is empty if the file is missing or has nothing in it. */
    public static String stamp(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            boolean empty = attributes.isRegularFile() && attributes.size() == 0;
            return empty
                    ? ""
                    : attributes.size() + "@" + attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS);
        } catch (IOException e) {
            return "";
        }
    }

    /** Whether two paths name one file, which need not exist yet. */
    public static boolean same(Path one, Path other) {
        try {
            return Files.isSameFile(
                    one.toAbsolutePath().normalize(), other.toAbsolutePath().normalize());
        } catch (IOException e) {
            return false;
        }
    }

    /** What tells a file from another that is later put under its name, where the system can. */
    static Object identity(Path file) throws IOException {
        return Objects.requireNonNullElse(
                Files.readAttributes(file, BasicFileAttributes.class).fileKey(), file);
    }

    /** A name that is not in use: the file's, with a tag and if need be a number before its extension. */
    public static Path freeName(Path file, String tag) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
        for (int count = 1; ; count++) {
            Path free = file.resolveSibling(
                    name.substring(0, dot) + tag + (count == 1 ? "" : "-" + count) + name.substring(dot));
            if (!Files.exists(free)) {
                return free;
            }
        }
    }

    public static Path hiddenBeside(Path file, String suffix) {
        return file.resolveSibling("." + file.getFileName() + suffix);
    }
}
