package dev.rowlock.sim.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Finds the first fault of each file in a mod. A game stops at its first fault, so the built-in file stands in for each
 * bad one, and the game is tried again.
 */
final class Inspection {
    final Map<String, ContentException> faults = new LinkedHashMap<>();
    Content content = Content.EMPTY;

    private final Content builtIn;
    private final Consumer<Content> trial;
    private final Map<String, byte[]> written;
    private final Set<String> read = new HashSet<>();
    private final Set<String> replaced = new HashSet<>();
    private boolean hasGameStarted;

    Inspection(Content builtIn, Consumer<Content> trial, Path folder) {
        this.builtIn = builtIn;
        this.trial = trial;
        written = ContentFolder.read(folder);
        written.forEach(this::parse);
        boolean mayRevealMore = true;
        while (mayRevealMore) {
            mayRevealMore = tryGame();
        }
        blameUnreadFiles();
    }

    private void parse(String name, byte[] json) {
        try {
            content = content.with(name, json);
        } catch (ContentException e) {
            if (e.fileName().equals(ContentException.WHOLE)) {
                throw e;
            }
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
            hasGameStarted = true;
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
        content = content.with(name, builtIn.asWritten(name));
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
    private void blameUnreadFiles() {
        var others = new LinkedHashMap<>(faults);
        faults.clear();
        for (String name : written.keySet()) {
            if (read.contains(name)) {
                continue;
            }
            if (!builtIn.fileNames().contains(name)) {
                String advice = Spelling.nearest(name, builtIn.fileNames())
                        .map(nearest -> "; the nearest that it reads is \"" + nearest + "\"")
                        .orElse("");
                faults.put(name, new ContentException(name, "", "the game reads no such file" + advice));
            } else if (hasGameStarted) {
                faults.put(name, new ContentException(name, "", "the game ships this file, but never reads it"));
            }
        }
        others.forEach(faults::putIfAbsent);
    }
}
