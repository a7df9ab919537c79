package keyward.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;

/** Whole files: read within the size limit, and replaced so that a crash leaves the old one or the new one. */
final class Disk {
    static final int MAX_BYTES = 64 << 20;
    static final String TOO_LARGE = "it is larger than the size limit of 64 MB";

    private Disk() {}

    static String read(Path file) throws BadFileException {
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new IOException(TOO_LARGE);
            }
            try (InputStream in = Files.newInputStream(file)) {
                return read(in);
            }
        } catch (IOException e) {
            throw new BadFileException(file, e);
        }
    }

    /** A pipe reports no size, so the read itself is limited. */
    static String read(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new IOException(TOO_LARGE);
        }
        return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    }

    /** Writes the parts beside the file, syncs them, and renames them over it. */
    static void replace(Path file, List<String> parts) throws IOException {
        Path folder = makeFolderFor(file);
        Path aside = hiddenBeside(file, ".new");
        try {
            try (FileChannel channel = FileChannel.open(aside, CREATE, WRITE, TRUNCATE_EXISTING)) {
                Writer out = new OutputStreamWriter(Channels.newOutputStream(channel), UTF_8);
                for (String part : parts) {
                    out.write(part);
                }
                out.flush();
                channel.force(true);
            }
            Files.move(aside, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(aside);
        }
        // Syncing the folder makes the rename last. Windows cannot open one.
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel channel = FileChannel.open(folder)) {
                channel.force(true);
            }
        }
    }

    /** Adds a line with one write. It starts with a line break, so that a torn line before it spoils no other. */
    static void appendLine(Path file, String line) throws IOException {
        makeFolderFor(file);
        Files.writeString(file, "\n" + line, CREATE, APPEND);
    }

    static Path makeFolderFor(Path file) throws IOException {
        Path folder = Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file);
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
    }

    static Path hiddenBeside(Path file, String suffix) {
        return file.resolveSibling("." + file.getFileName() + suffix);
    }
}
