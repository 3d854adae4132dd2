package dev.rowlock.jme.settings;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Keeps the settings in the data folder. A file that it cannot understand is reported and never replaced. */
public final class SettingsFile {
    private static final int MAX_BYTES = 1 << 20;
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(SerializationFeature.INDENT_OUTPUT)
            .changeDefaultNullHandling(unused -> JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .build();

    private final Path file;
    private final Settings settings;
    private JsonNode lastSaved;
    private @Nullable String problem;

    /** Reads the file, or falls back on the defaults and has a {@link #problem}. */
    public SettingsFile(Path dataFolder) {
        file = dataFolder.resolve("settings.json");
        settings = read().orElseGet(Settings::new);
        lastSaved = JSON.valueToTree(settings);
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
     * Does nothing if there is a {@link #problem} with the file, at the start or since.
     */
    public void save() {
        if (problem == null) {
            read().ifPresent(this::saveOver);
        }
    }

    private void saveOver(Settings stored) {
        JsonNode live = JSON.valueToTree(settings);
        ObjectNode merged = JSON.valueToTree(stored);
        for (Map.Entry<String, JsonNode> field : live.properties()) {
            if (!field.getValue().equals(lastSaved.get(field.getKey()))) {
                merged.set(field.getKey(), field.getValue());
            }
        }
        replaceInOneStep(merged);
        lastSaved = live;
    }

    private void replaceInOneStep(JsonNode content) {
        Path draft = file.resolveSibling("settings." + ProcessHandle.current().pid() + ".tmp");
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.write(
                    draft,
                    JSON.writeValueAsBytes(content),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.SYNC);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            problem = file + " cannot be written, so changes last until you quit; check its folder and the disk.";
        }
    }

    private Optional<Settings> read() {
        try (InputStream input = Files.newInputStream(file)) {
            JsonNode tree = JSON.readTree(input.readNBytes(MAX_BYTES));
            JsonNode version = tree.path("version");
            if (version.isInt() && version.intValue() > Settings.VERSION) {
                return refuse("is from a newer version", "update the game or move the file away");
            }
            if (version.isInt() && version.intValue() == Settings.VERSION) {
                Settings stored = JSON.treeToValue(tree, Settings.class);
                if (isPercent(stored.volume) && isPercent(stored.rumbleGain)) {
                    return Optional.of(stored);
                }
            }
            return damaged();
        } catch (NoSuchFileException e) {
            return Optional.of(new Settings());
        } catch (JacksonException e) {
            return damaged();
        } catch (IOException e) {
            return refuse("cannot be read", "check its permissions");
        }
    }

    private Optional<Settings> damaged() {
        return refuse("is damaged", "mend or delete it");
    }

    private Optional<Settings> refuse(String cause, String remedy) {
        problem = "%s %s, so it is left alone and changes last until you quit; %s.".formatted(file, cause, remedy);
        return Optional.empty();
    }

    private static boolean isPercent(int value) {
        return value >= 0 && value <= 100;
    }
}
