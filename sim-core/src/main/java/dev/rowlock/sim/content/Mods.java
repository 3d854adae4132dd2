package dev.rowlock.sim.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Starts, checks and loads the folders that take the place of one game's built-in content. */
public final class Mods {
    private static final String SCHEMA_FOLDER = "schemas/";

    private final Content builtIn;
    private final Consumer<Content> trial;

    /**
     * The mods of a game.
     *
     * @param trial defines the game with some content in every way that it can be set up, as {@code Setup.tryAll} does
     */
    public Mods(Content builtIn, Consumer<Content> trial) {
        this.builtIn = builtIn;
        this.trial = trial;
    }

    /**
     * The start of a mod, as UTF-8 text by relative path: each built-in file as its author wrote it, and in
     * {@code schemas/} a JSON Schema for it, which the file names so that editors find it.
     */
    public SortedMap<String, String> starterFiles() {
        var types = new TreeMap<String, Class<?>>();
        trial.accept(builtIn.tellingReads(types::put));
        var files = new TreeMap<String, String>();
        for (String name : builtIn.fileNames()) {
            String text = builtIn.asWritten(name);
            Class<?> type = types.get(name);
            if (type != null) {
                String schema = SCHEMA_FOLDER + name.replaceFirst("json$", "schema.json");
                files.put(schema, JsonSchema.of(name, type));
                text = CanonicalJson.namingSchema(text, "./" + schema);
            }
            files.put(name, text);
        }
        return files;
    }

    /**
     * Loads a folder that passes the {@link #check}.
     *
     * @throws ContentException the first fault, if it does not
     */
    public Content load(Path folder) {
        var inspection = new Inspection(folder);
        if (!inspection.faults.isEmpty()) {
            throw inspection.faults.values().iterator().next();
        }
        return inspection.content;
    }

    /**
     * The first fault of each bad file in a folder, counting files that are missing or that the game never reads.
     *
     * @throws ContentException if the folder cannot be listed, or has no content at all
     */
    public List<ContentException> check(Path folder) {
        return List.copyOf(new Inspection(folder).faults.values());
    }

    /** The game stops at its first fault. So the built-in file stands in for each bad one, and it is tried again. */
    private final class Inspection {
        final Map<String, ContentException> faults = new LinkedHashMap<>();
        Content content = Content.EMPTY;

        private final Set<String> read = new HashSet<>();
        private final Set<String> replaced = new HashSet<>();
        private final Map<String, byte[]> written = new TreeMap<>();

        Inspection(Path folder) {
            List<Path> files = ContentFolder.jsonFilesIn(folder);
            files.forEach(this::parse);
            boolean mayRevealMore = true;
            while (mayRevealMore) {
                mayRevealMore = tryGame();
            }
            blameUnreadFiles(files);
        }

        private void parse(Path file) {
            String name = file.getFileName().toString();
            try {
                byte[] json = ContentFolder.read(file);
                written.put(name, json);
                content = content.with(name, json);
            } catch (ContentException e) {
                faults.put(name, e);
            }
        }

        /** Returns whether a file was replaced. */
        private boolean tryGame() {
            try {
                ContentException.blaming(() -> {
                    trial.accept(content.tellingReads((name, type) -> read.add(name)));
                    return content;
                });
                return false;
            } catch (ContentException fault) {
                String name = fault.fileName();
                if (replaced.contains(name)) {
                    return false;
                }
                if (!isForWantOfAReplacedFile(fault)) {
                    faults.putIfAbsent(name, fault);
                }
                return replace(name);
            }
        }

        private boolean replace(String name) {
            if (!builtIn.fileNames().contains(name)) {
                return false;
            }
            content = content.with(name, builtIn.asWritten(name).getBytes(UTF_8));
            return replaced.add(name);
        }

        /** A name that a bad file introduces is unknown while that file is replaced, through no fault of its users. */
        private boolean isForWantOfAReplacedFile(ContentException fault) {
            return fault.unknownName()
                    .filter(name -> replaced.stream()
                            .filter(written::containsKey)
                            .anyMatch(file -> new String(written.get(file), UTF_8).contains('"' + name + '"')))
                    .isPresent();
        }

        // These go first: a misspelt name is the cause, and the file that is then missing only its effect.
        private void blameUnreadFiles(List<Path> files) {
            var others = new LinkedHashMap<>(faults);
            faults.clear();
            for (Path file : files) {
                String name = file.getFileName().toString();
                if (!read.contains(name) && !builtIn.fileNames().contains(name)) {
                    String advice = Spelling.nearest(name, builtIn.fileNames())
                            .map(nearest -> "; the nearest that it reads is \"" + nearest + "\"")
                            .orElse("");
                    faults.put(name, new ContentException(name, "", "the game reads no such file" + advice));
                }
            }
            others.forEach(faults::putIfAbsent);
        }
    }
}
