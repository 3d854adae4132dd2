package dev.rowlock.sim.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of named JSON files, held in a canonical form. Spacing, comments, key order, text encoding and the
 * spelling of a number are gone by the time anything reads it, so they can change neither the hash nor the rules.
 *
 * <p>It holds at most 256 files, named in lower-case letters, digits, {@code -} and {@code _}. Each file, and the
 * canonical form of all together, is at most 1 MiB. Brackets nest at most 32 deep, and a number has at most 18 digits
 * on each side of the point. Whatever is wrong with the files is thrown as a {@link ContentException}.
 */
public final class Content {
    /** The longest that {@link #toBytes} can be. */
    public static final int MAX_BYTES = 1 << 20;

    private static final int MAX_FILES = 256;
    private static final Pattern FILE_NAME = Pattern.compile("[a-z0-9_-]{1,64}\\.json");
    private static final String WHOLE = "The content";

    /** The content of a game that has none. */
    public static final Content EMPTY = new Content(new TreeMap<>());

    private final SortedMap<String, String> files;
    private final long hash;

    private Content(SortedMap<String, String> files) {
        requireFileCount(files.size());
        files.keySet().forEach(Content::requirePortableName);
        this.files = files;
        this.hash = truncatedSha256(requireSize(WHOLE, toBytes()));
    }

    /**
     * Loads the content that ships inside a game.
     *
     * @param folder relative to the package of {@code anchor}, or to the class path's root if it starts with a slash
     */
    public static Content fromResources(Class<?> anchor, String folder, String... fileNames) {
        Content content = EMPTY;
        for (String fileName : fileNames) {
            try (InputStream in = anchor.getResourceAsStream(folder + "/" + fileName)) {
                if (in == null) {
                    throw new ContentException(folder + "/" + fileName, "", "it is not among the game's resources");
                }
                content = content.with(fileName, in.readNBytes(MAX_BYTES + 1));
            } catch (IOException e) {
                throw unreadable(fileName, e);
            }
        }
        return content;
    }

    /** Loads every {@code .json} file directly in a folder, except hidden ones, whose names start with a dot. */
    public static Content fromDirectory(Path directory) {
        Content content = EMPTY;
        for (Path file : jsonFilesIn(directory)) {
            try (InputStream in = Files.newInputStream(file)) {
                content = content.with(file.getFileName().toString(), in.readNBytes(MAX_BYTES + 1));
            } catch (IOException e) {
                throw unreadable(file.toString(), e);
            }
        }
        return content;
    }

    /** The inverse of {@link #toBytes}. The bytes need not be trusted: they meet the same limits as files. */
    public static Content fromBytes(byte[] bytes) {
        return new Content(CanonicalJson.membersOf(WHOLE, requireSize(WHOLE, bytes)));
    }

    /** A copy with one file added or replaced. */
    public Content with(String fileName, byte[] json) {
        var changed = new TreeMap<>(files);
        changed.put(fileName, CanonicalJson.ofFile(fileName, requireSize(fileName, json)));
        return new Content(changed);
    }

    /**
     * Binds a file to a record. Every component needs a key of its name, unless it is an {@code Optional}, and no other
     * key is allowed. Enum constants are written in lower camel case, and so is the {@code "kind"} that chooses among
     * the records of a sealed interface. Maps iterate in key order. An {@code IllegalArgumentException} from a record's
     * constructor is reported with that record's place in the file.
     *
     * @see FixedPoint
     * @see Range
     */
    public <T> T read(String fileName, Class<T> type) {
        String json = files.get(fileName);
        if (json == null) {
            throw new ContentException(fileName, "", "the game needs this file, but the content lacks it");
        }
        return Binder.bind(fileName, json, type);
    }

    /** The first eight bytes of the SHA-256 of {@link #toBytes}, most significant first. */
    public long hash() {
        return hash;
    }

    /** The canonical form, for replays and other peers: one UTF-8 JSON object with a member for each file. */
    public byte[] toBytes() {
        return CanonicalJson.object(files).getBytes(UTF_8);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Content that && files.equals(that.files);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(hash);
    }

    @Override
    public String toString() {
        return "Content" + files.keySet();
    }

    private static List<Path> jsonFilesIn(Path directory) {
        if (!Files.isDirectory(directory)) {
            throw new ContentException(directory.toString(), "", "there is no such folder");
        }
        try (Stream<Path> entries = Files.list(directory)) {
            List<Path> found = entries.filter(Content::isVisibleJsonFile)
                    .limit(MAX_FILES + 1)
                    .sorted()
                    .toList();
            requireFileCount(found.size());
            if (found.isEmpty()) {
                throw new ContentException(directory.toString(), "", "this folder holds no .json file");
            }
            return found;
        } catch (IOException | UncheckedIOException e) {
            throw unreadable(directory.toString(), e);
        }
    }

    private static boolean isVisibleJsonFile(Path entry) {
        String name = entry.getFileName().toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".json") && !name.startsWith(".") && Files.isRegularFile(entry);
    }

    private static void requireFileCount(int count) {
        if (count > MAX_FILES) {
            throw new ContentException(WHOLE, "", "it may hold " + MAX_FILES + " files at most");
        }
    }

    /** File systems disagree about letter case and accents, and a name from a peer must never be a path. */
    private static void requirePortableName(String fileName) {
        if (!FILE_NAME.matcher(fileName).matches()) {
            throw new ContentException(fileName, "", "a file's name must be 1 to 64 of a-z, 0-9, - and _, then .json");
        }
    }

    private static byte[] requireSize(String name, byte[] bytes) {
        if (bytes.length > MAX_BYTES) {
            throw new ContentException(name, "", "it may be 1 MiB at most");
        }
        return bytes;
    }

    private static ContentException unreadable(String name, Exception cause) {
        var unreadable = new ContentException(name, "", "it cannot be read, so check its permissions and its disk");
        unreadable.initCause(cause);
        return unreadable;
    }

    private static long truncatedSha256(byte[] bytes) {
        try {
            return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(bytes))
                    .getLong();
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every Java platform has SHA-256.", e);
        }
    }
}
