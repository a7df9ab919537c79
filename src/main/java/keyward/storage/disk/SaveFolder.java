package keyward.storage.disk;

import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.format.RunSummary;
import org.jspecify.annotations.Nullable;

/** A home folder's {@code saves/}, where runs and dungeon files are known by name, and the samples in the jar. */
public final class SaveFolder {
    private static final String SUFFIX = ".json";

    private final Path folder;

    public SaveFolder(Path home) {
        folder = home.resolve("saves");
    }

    /** Where a run of this name is kept. The name must be one that the game made. */
    public Path place(String name) {
        return folder.resolve(name + SUFFIX);
    }

    /** The player's own file of this name. It is never a path, so nothing outside the folder can be changed. */
    public FolderItem own(String name) throws BadFileException {
        for (FolderItem item : items()) {
            if (item.name().equals(name)
                    || String.valueOf(item.file().getFileName()).equals(name)) {
                return item;
            }
        }
        throw new BadFileException(
                name,
                isSample(name)
                        ? "it is a sample that comes with the game, and cannot be changed"
                        : "nothing in saves/ has this name; keyward saves lists the names");
    }

    /** Whether it is the player's, and not a sample. */
    public boolean isOwn(FolderItem item) {
        return folder.equals(item.file().getParent());
    }

    /** Where a file goes under a name that the player typed, which must be a plain name on every system. */
    public Path renamed(Path file, String typed) throws BadFileException {
        String suffix = file.toString().endsWith(SUFFIX) ? SUFFIX : ".jsonl";
        String name = typed.strip().replaceFirst(Pattern.quote(suffix) + "$", "");
        if (!name.matches("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N} _.,'()+-]{0,39}")
                || name.matches("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?")) {
            throw new BadFileException(
                    Printable.quoted(typed),
                    "a name starts with a letter or a digit, has at most 40 of those, spaces and _.,'()+- and is not a device's");
        }
        try {
            return folder.resolve(name + suffix);
        } catch (InvalidPathException e) {
            throw new BadFileException(typed, "it is not a usable file name: " + e.getReason());
        }
    }

    /** Whether a run's source is one of the samples that ship in the jar. */
    public static boolean isSample(@Nullable String source) throws BadFileException {
        return source != null && source.matches("[\\w-]+(\\.json)?") && named(samplesFolder(), source) != null;
    }

    /** What to give {@link #find} for a file: its short name if it is in this folder, or else its path. */
    public String handle(Path file) {
        String name = nameOf(file);
        return holds(file) && !name.startsWith("-")
                ? name
                : file.toAbsolutePath().normalize().toString();
    }

    /** Whether a file is in this folder, or is one of the samples. */
    public boolean holds(Path file) {
        Path parent = file.toAbsolutePath().getParent();
        return !file.getFileSystem().equals(folder.getFileSystem()) || (parent != null && Disk.same(folder, parent));
    }

    /** The file that a {@link #handle} was made for, or null if it is no longer there. */
    public @Nullable Path locate(@Nullable String handle) {
        try {
            return handle == null ? null : named(folder, handle);
        } catch (InvalidPathException e) {
            return null;
        }
    }

    /** A save, and how it stands. */
    public record Found(FolderItem item, RunSummary summary) {
        public Path file() {
            return item.file();
        }
    }

    /** The saves, newest first. Each is read only when it is reached, and one that cannot be is passed over. */
    public Stream<Found> runs(Consumer<BadFileException> faults) {
        try {
            return items().stream().map(item -> found(item, faults)).filter(Objects::nonNull);
        } catch (BadFileException e) {
            faults.accept(e);
            return Stream.empty();
        }
    }

    private static @Nullable Found found(FolderItem item, Consumer<BadFileException> faults) {
        try {
            RunSummary summary = item.summary();
            return summary == null ? null : new Found(item, summary);
        } catch (BadFileException e) {
            faults.accept(e);
            return null;
        }
    }

    static String nameOf(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.endsWith(SUFFIX) ? name.substring(0, name.length() - SUFFIX.length()) : name;
    }

    /** A path as it is, or else the name of a file in this folder or of a sample. */
    public Path find(String fileOrName) throws BadFileException {
        if (fileOrName.isEmpty()) {
            throw new BadFileException("''", "a file's name cannot be empty");
        }
        try {
            Path given = Path.of(fileOrName);
            if (Files.exists(given) && !Files.isDirectory(given)) {
                return given;
            }
            if (given.getNameCount() == 1 && !given.isAbsolute()) {
                Path named = named(folder, fileOrName);
                named = named != null ? named : named(samplesFolder(), fileOrName);
                if (named != null) {
                    return named;
                }
            }
            throw new BadFileException(
                    fileOrName,
                    Files.isDirectory(given)
                            ? "it is a folder, not a file"
                            : "no such file, saved run or dungeon; keyward saves lists them");
        } catch (InvalidPathException e) {
            throw new BadFileException(fileOrName, "it is not a usable file name: " + e.getReason());
        }
    }

    /** A sample that ships in the jar, whatever the player has named like it. */
    public static Path sample(String name) throws BadFileException {
        Path sample = named(samplesFolder(), name);
        if (sample == null) {
            throw new BadFileException(name, "there is no such sample dungeon");
        }
        return sample;
    }

    private static @Nullable Path named(@Nullable Path folder, String name) {
        for (String suffix : Path.of(name).isAbsolute() ? List.of("") : List.of(SUFFIX, "")) {
            if (folder != null && Files.isRegularFile(folder.resolve(name + suffix))) {
                return folder.resolve(name + suffix);
            }
        }
        return null;
    }

    /** The player's own files, newest first. */
    public List<FolderItem> items() throws BadFileException {
        return items(folder);
    }

    /** The player's own files, and then the samples that they have no file named like. */
    public List<FolderItem> itemsAndSamples() throws BadFileException {
        List<FolderItem> items = items();
        Path samples = samplesFolder();
        for (FolderItem sample : samples == null ? List.<FolderItem>of() : items(samples)) {
            if (named(folder, sample.name()) == null) {
                items.add(sample);
            }
        }
        return items;
    }

    private static List<FolderItem> items(Path folder) throws BadFileException {
        List<FolderItem> items = new ArrayList<>();
        List<Path> files = new ArrayList<>();
        Map<String, Long> journals = new HashMap<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            for (Path file : stream) {
                String name = String.valueOf(file.getFileName());
                if (Journal.isJournal(name)) {
                    journals.put(Journal.owner(name), changed(file));
                } else if (!name.startsWith(".") && (name.endsWith(SUFFIX) || name.endsWith(".jsonl"))) {
                    files.add(file);
                }
            }
        } catch (NoSuchFileException | NotDirectoryException e) {
            return items;
        } catch (IOException e) {
            throw new BadFileException(folder, e);
        } catch (DirectoryIteratorException e) {
            throw new BadFileException(folder, "it could not be listed");
        }
        for (Path file : files) {
            long changed = changed(file);
            long journal = journals.getOrDefault(String.valueOf(file.getFileName()), -1L);
            if (changed >= 0) {
                items.add(new FolderItem(file, Math.max(changed, journal), journal >= 0));
            }
        }
        Collections.sort(items);
        return items;
    }

    /** Gives -1 for what is not an ordinary file, or has gone since it was listed. */
    private static long changed(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.isRegularFile()
                    ? Math.max(0, attributes.lastModifiedTime().to(TimeUnit.MICROSECONDS))
                    : -1;
        } catch (IOException e) {
            return -1;
        }
    }

    private static @Nullable Path samplesFolder() throws BadFileException {
        // The bundle's runtime finds a file by its name, but not a folder.
        URL url = SaveFolder.class.getResource("/saves/tutorial.json");
        try {
            if (url != null && url.getProtocol().equals("jar")) {
                try {
                    FileSystems.newFileSystem(url.toURI(), Map.of());
                } catch (FileSystemAlreadyExistsException e) {
                    // It stays open for as long as the game runs.
                }
            }
            return url == null ? null : Path.of(url.toURI()).getParent();
        } catch (IOException | URISyntaxException e) {
            throw new BadFileException("the sample dungeons", "they could not be opened");
        }
    }
}
