package dev.rowlock.sim.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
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
    private static final String WHOLE = ContentException.WHOLE;

    /** The content of a game that has none. */
    public static final Content EMPTY = new Content(new TreeMap<>());

    private final SortedMap<String, String> files;
    private final Map<String, byte[]> written;
    private final BiConsumer<String, Class<?>> readListener;
    private final long hash;
    private final Map<Class<?>, Map<String, Object>> bound = new ConcurrentHashMap<>();

    private Content(SortedMap<String, String> files) {
        this(files, Map.of(), (name, type) -> {});
    }

    private Content(
            SortedMap<String, String> files, Map<String, byte[]> written, BiConsumer<String, Class<?>> readListener) {
        requireFileCount(files.size());
        files.keySet().forEach(Content::requirePortableName);
        this.files = files;
        this.written = written;
        this.readListener = readListener;
        this.hash = truncatedSha256(requireSize(WHOLE, toBytes()));
    }

    /**
     * Loads the content that ships inside a game.
     *
     * @param folder relative to the package of {@code anchor}, or to the class path's root if it starts with a slash
     */
    public static Content fromResources(Class<?> anchor, String folder, String... fileNames) {
        var files = new TreeMap<String, String>();
        var written = new TreeMap<String, byte[]>();
        for (String fileName : fileNames) {
            try (InputStream in = anchor.getResourceAsStream(folder + "/" + fileName)) {
                if (in == null) {
                    throw new ContentException(folder + "/" + fileName, "", "it is not among the game's resources");
                }
                byte[] json = in.readNBytes(MAX_BYTES + 1);
                files.put(fileName, canonicalFile(fileName, json));
                written.put(fileName, json);
            } catch (IOException e) {
                throw ContentException.unreadable(fileName, e);
            }
        }
        return new Content(files, written, EMPTY.readListener);
    }

    /**
     * Loads every {@code .json} file in a folder, by its name in lower case. It passes over hidden files, {@code
     * schemas/} and other kinds of file. {@link Mods#load} also makes sure that a game reads them all.
     */
    public static Content fromDirectory(Path directory) {
        var files = new TreeMap<String, String>();
        ContentFolder.read(directory).forEach((name, json) -> files.put(name, canonicalFile(name, json)));
        return new Content(files);
    }

    /** The inverse of {@link #toBytes}. The bytes need not be trusted: they meet the same limits as files. */
    public static Content fromBytes(byte[] bytes) {
        return new Content(CanonicalJson.membersOf(WHOLE, requireSize(WHOLE, bytes)));
    }

    /** A copy with one file added or replaced. */
    public Content with(String fileName, byte[] json) {
        var changed = new TreeMap<>(files);
        changed.put(fileName, canonicalFile(fileName, json));
        return new Content(changed);
    }

    /**
     * Binds a file to a record. Every component needs a key of its name, unless it is an {@code Optional}, and no other
     * key is allowed. Enum constants are written in lower camel case, and so is the {@code "kind"} that chooses among
     * the records of a sealed interface. Maps iterate in key order. An {@code IllegalArgumentException} from a record's
     * constructor is reported with that record's place in the file.
     *
     * <p>A file is bound once, and every simulation of this content shares the result. So a {@code List}, {@code Set}
     * or {@code Map} comes read-only, and an array is not allowed.
     *
     * @see FixedPoint
     * @see Range
     */
    public <T> T read(String fileName, Class<T> type) {
        readListener.accept(fileName, type);
        Map<String, Object> ofType = bound.computeIfAbsent(type, unused -> new ConcurrentHashMap<>());
        return type.cast(ofType.computeIfAbsent(fileName, name -> Binder.bind(name, canonical(name), type)));
    }

    /** The name of each file, in order. */
    public List<String> fileNames() {
        return List.copyOf(files.keySet());
    }

    /**
     * The values in which other content differs from this, as compact JSON for {@link #changedBy}; no bytes if none do.
     *
     * @throws ContentException if it also has other files or keys, or a list of another length
     */
    public byte[] changesTo(Content other) {
        for (String name : other.files.keySet()) {
            if (!files.containsKey(name)) {
                throw new Changes(name).reshaped("", "this file is new");
            }
        }
        var changes = new TreeMap<String, String>();
        files.forEach((name, json) ->
                new Changes(name).between(json, other.canonical(name)).ifPresent(change -> changes.put(name, change)));
        return changes.isEmpty() ? new byte[0] : CanonicalJson.object(changes).getBytes(UTF_8);
    }

    /** A copy with the changes that {@link #changesTo} gave. The bytes need not be trusted. */
    public Content changedBy(byte[] changes) {
        var changed = new TreeMap<>(files);
        if (changes.length > 0) {
            fromBytes(changes)
                    .files
                    .forEach((name, change) -> changed.put(
                            name, CanonicalJson.ofFile(name, new Changes(name).apply(canonical(name), change))));
        }
        return new Content(changed);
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

    /** As the game's author wrote it, or failing that in canonical form. */
    byte[] asWritten(String fileName) {
        return written.getOrDefault(fileName, canonical(fileName).getBytes(UTF_8));
    }

    /** Equal content that tells of each {@link #read}. */
    Content tellingReads(BiConsumer<String, Class<?>> listener) {
        return new Content(files, written, listener);
    }

    private String canonical(String fileName) {
        String json = files.get(fileName);
        if (json == null) {
            throw new ContentException(fileName, "", "the game needs this file, but the content lacks it");
        }
        return json;
    }

    private static String canonicalFile(String fileName, byte[] json) {
        requirePortableName(fileName);
        return CanonicalJson.ofFile(fileName, requireSize(fileName, json));
    }

    static void requireFileCount(int count) {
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

    private static long truncatedSha256(byte[] bytes) {
        try {
            return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(bytes))
                    .getLong();
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every Java platform has SHA-256.", e);
        }
    }
}
