package dev.rowlock.sim.content;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Finds and reads the files of a mod, within the limits. */
final class ContentFolder {
    private ContentFolder() {}

    /** In name order. Hidden files and folders within are not content. */
    static List<Path> jsonFilesIn(Path directory) {
        if (!Files.isDirectory(directory)) {
            throw new ContentException(directory.toString(), "", "there is no such folder");
        }
        try (Stream<Path> entries = Files.list(directory)) {
            List<Path> found = entries.filter(ContentFolder::isVisibleJsonFile)
                    .limit(Content.MAX_FILES + 1)
                    .sorted()
                    .toList();
            Content.requireFileCount(found.size());
            if (found.isEmpty()) {
                throw new ContentException(directory.toString(), "", "this folder holds no .json file");
            }
            return found;
        } catch (IOException | UncheckedIOException e) {
            throw ContentException.unreadable(directory.toString(), e);
        }
    }

    /** Stops one byte past the limit. */
    static byte[] read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(Content.MAX_BYTES + 1);
        } catch (IOException e) {
            throw ContentException.unreadable(file.toString(), e);
        }
    }

    private static boolean isVisibleJsonFile(Path entry) {
        String name = entry.getFileName().toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".json") && !name.startsWith(".") && Files.isRegularFile(entry);
    }
}
