package dev.rowlock.jme.settings;

import dev.rowlock.sim.file.Draft;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Keeps the settings in the data folder. A file that it cannot understand is reported and never replaced. */
public final class SettingsFile {
    private final Path folder;
    private final Path file;
    private Settings settings = new Settings();
    private ObjectNode lastSaved;
    private @Nullable String problem;

    /** Reads the file, or falls back on the defaults and has a {@link #problem}. */
    public SettingsFile(Path dataFolder) {
        folder = dataFolder;
        file = folder.resolve("settings.json");
        try {
            settings = SettingsFormat.read(storedBytes());
        } catch (SettingsException e) {
            report(e);
        }
        lastSaved = SettingsFormat.tree(settings);
    }

    /** The live settings: change them, then {@link #save}. */
    public Settings settings() {
        return settings;
    }

    /** Why changes are not being kept, in a sentence, if they are not. */
    public Optional<String> problem() {
        return Optional.ofNullable(problem);
    }

    /**
     * Writes what has changed here, and keeps what another window or an editor has changed in the file meanwhile.
     * Changes that a {@link #problem} keeps out are tried again by the next call.
     */
    public void save() {
        ObjectNode live = SettingsFormat.tree(settings);
        try {
            byte[] stored = storedBytes();
            Settings theirs = SettingsFormat.read(stored);
            if (!live.equals(lastSaved) || Files.notExists(file)) {
                ObjectNode merged = SettingsFormat.tree(theirs);
                copyChanges(lastSaved, live, merged);
                write(SettingsFormat.write(SettingsFormat.bind(merged)), stored, SettingsFormat.write(theirs));
            }
            lastSaved = live;
            problem = null;
        } catch (SettingsException e) {
            report(e);
        }
    }

    private static void copyChanges(JsonNode before, JsonNode after, ObjectNode target) {
        before.propertyNames().stream().filter(key -> !after.has(key)).forEach(target::remove);
        after.forEachEntry((key, value) -> {
            if (value.isObject()) {
                copyChanges(before.path(key), value, target.withObjectProperty(key));
            } else if (!value.equals(before.get(key))) {
                target.set(key, value);
            }
        });
    }

    /** A file that is not as this class would write it was edited by hand, and may have comments to keep. */
    private void write(byte[] content, byte[] stored, byte[] storedRewritten) throws SettingsException {
        // Indenting can take a file past the size limit.
        if (content.length > SettingsFormat.MAX_BYTES) {
            throw new SettingsException("would be too large", "take some bindings out of it");
        }
        try {
            // Making a folder fails on a link to one.
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            if (!Arrays.equals(stored, storedRewritten)) {
                Draft.write(file.resolveSibling("settings.json.bak"), stored);
            }
            Draft.write(file, content);
        } catch (IOException e) {
            throw new SettingsException("cannot be written (" + Draft.reason(e) + ")", "check its folder and the disk");
        }
    }

    /** A missing file holds the defaults. */
    private byte[] storedBytes() throws SettingsException {
        try (InputStream input = Files.newInputStream(file)) {
            return input.readNBytes(SettingsFormat.MAX_BYTES + 1);
        } catch (NoSuchFileException e) {
            return SettingsFormat.write(new Settings());
        } catch (IOException e) {
            throw new SettingsException("cannot be read (" + Draft.reason(e) + ")", "check it and its folder");
        }
    }

    private void report(SettingsException e) {
        problem = "%s %s, so it is left alone and changes last until you quit; %s."
                .formatted(file, e.getMessage(), e.remedy);
    }
}
