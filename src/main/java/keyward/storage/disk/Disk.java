package keyward.storage.disk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** Writes files so that a crash leaves the old one or the new one, and tells one file from another. */
public final class Disk {

    private Disk() {}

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

    /** What replacing a path that the player named should replace: the file behind any link. A device is refused. */
    public static Path replaceable(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException("it is not an ordinary file, so it will not be replaced");
        }
        return Files.exists(file) ? file.toRealPath() : file;
    }

    /** Adds a line with one write. It starts with a line break, so that a torn line before it spoils no other. */
    public static void appendLine(Path file, String line) throws IOException {
        makeFolderFor(file);
        Files.writeString(file, "\n" + line, CREATE, APPEND);
    }

    static Path makeFolderFor(Path file) throws IOException {
        Path folder = Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file);
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
    }

    /** The file that a link leads to, so that two names for one save share a lock and a journal. */
    static Path real(Path file) {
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

    static Path hiddenBeside(Path file, String suffix) {
        return file.resolveSibling("." + file.getFileName() + suffix);
    }
}
