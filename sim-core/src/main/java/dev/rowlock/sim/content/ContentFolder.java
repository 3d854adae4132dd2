package dev.rowlock.sim.content;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the files of a mod, within the limits, and refuses what looks like content but would be passed over. */
final class ContentFolder {
    static final String SCHEMAS = "schemas";

    private static final int MAX_ENTRIES = 4096;
    private static final int MAX_TOTAL_BYTES = 4 << 20;

    /** With the endings that editors add unasked. A backup's, such as {@code .bak} or {@code ~}, is not among them. */
    private static final Pattern MEANT_AS_CONTENT = Pattern.compile("(?s).*\\.json([c5]|\\.txt)?");

    private final Path root;
    private final SortedMap<String, byte[]> files = new TreeMap<>();
    private int entries;
    private int totalBytes;

    private ContentFolder(Path root) {
        this.root = root;
    }

    /** The bytes of each file, by its name in lower case. A file is read no further than one byte past its limit. */
    static SortedMap<String, byte[]> read(Path directory) {
        if (!Files.isDirectory(directory)) {
            String problem = Files.exists(directory) ? "this is a file, so name its folder" : "there is no such folder";
            throw new ContentException(directory.toString(), "", problem);
        }
        var folder = new ContentFolder(directory);
        folder.search(directory);
        if (folder.files.isEmpty()) {
            throw new ContentException(directory.toString(), "", "this folder holds no .json file");
        }
        return folder.files;
    }

    private void search(Path directory) {
        for (Path entry : list(directory)) {
            String name = entry.getFileName().toString().toLowerCase(Locale.ROOT);
            if (name.startsWith(".") || name.equals(SCHEMAS)) {
                continue;
            }
            if (Files.isDirectory(entry)) {
                search(entry);
            } else if (MEANT_AS_CONTENT.matcher(name).matches()) {
                take(name, entry);
            }
        }
    }

    private List<Path> list(Path directory) {
        try (Stream<Path> listing = Files.list(directory)) {
            List<Path> found = listing.limit(MAX_ENTRIES + 1).sorted().toList();
            entries += found.size();
            if (entries > MAX_ENTRIES) {
                throw new ContentException(
                        root.toString(), "", "it may hold " + MAX_ENTRIES + " files and folders at most");
            }
            return found;
        } catch (IOException | UncheckedIOException e) {
            throw ContentException.unreadable(directory.toString(), e);
        }
    }

    private void take(String name, Path file) {
        if (root.relativize(file).getNameCount() > 1) {
            throw refusal(file, "the game reads no file in a subfolder, so move it up, or out of the mod");
        }
        if (!name.endsWith(".json")) {
            throw refusal(file, "the game reads only files that end in .json, so rename it, or move it out of the mod");
        }
        if (files.containsKey(name)) {
            throw refusal(file, "another file's name differs only in letter case, so remove one of them");
        }
        if (!Files.isRegularFile(file)) {
            throw refusal(file, "it is not a file, or is a link that leads nowhere");
        }
        Content.requireFileCount(files.size() + 1);
        try (InputStream in = Files.newInputStream(file)) {
            byte[] json = in.readNBytes(Content.MAX_BYTES + 1);
            files.put(name, json);
            totalBytes += json.length;
        } catch (IOException e) {
            throw ContentException.unreadable(file.toString(), e);
        }
        if (totalBytes > MAX_TOTAL_BYTES) {
            throw new ContentException(root.toString(), "", "its .json files may take 4 MiB at most together");
        }
    }

    private ContentException refusal(Path file, String problem) {
        return new ContentException(root.relativize(file).toString(), "", problem);
    }
}
