package dev.rowlock.cli.session;

import dev.rowlock.cli.console.Output;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.Summary;
import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.frontend.RefusedException;
import dev.rowlock.sim.frontend.SavedReplay;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists the replays in a folder, for a menu. */
public final class ReplayShelf {
    /** Each is read to its end, and the menu must still open at once. */
    private static final int MAX_LISTED = 100;

    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofPattern("EEE d MMM uuuu, HH:mm", Locale.ENGLISH).withZone(ZoneId.systemDefault());

    private ReplayShelf() {}

    /** One game's newest replays, and among them any file that cannot be read, with its trouble. */
    public static List<SavedReplay> list(Path folder, String gameId) throws RefusedException {
        if (Files.notExists(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".replay") && Files.isRegularFile(file))
                    .map(file ->
                            new Dated(file, Instant.ofEpochMilli(file.toFile().lastModified())))
                    .sorted(Comparator.comparing(Dated::modified)
                            .thenComparing(Dated::file)
                            .reversed())
                    .flatMap(dated -> describe(dated.file(), gameId)
                            .map(summary -> new SavedReplay(dated.file(), WHEN.format(dated.modified()), summary))
                            .stream())
                    .limit(MAX_LISTED)
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new RefusedException(
                    PlainText.of("Cannot list the replays in " + folder + "; check that it is a folder you may read."),
                    e);
        }
    }

    private static Optional<String> describe(Path file, String gameId) {
        try (Replay replay = Replay.open(file)) {
            if (!replay.header().rules().gameId().equals(gameId)) {
                return Optional.empty();
            }
            Summary summary = replay.summary();
            String pilots = summary.pilots().stream().map(Summary.Pilot::name).collect(Collectors.joining(", "));
            String mode = replay.header().options().get("mode");
            String length = Output.minutes(summary.ticks(), replay.header().tickRate());
            return Optional.of(length + (summary.isComplete() ? "" : " (cut short)") + "  "
                    + (mode == null ? "" : PlainText.of(mode) + "  ") + pilots);
        } catch (ReplayException e) {
            // The folder is the same for all, and would crowd the trouble out of its line.
            String name = PlainText.of(String.valueOf(file.getFileName()));
            return Optional.of(String.valueOf(e.getMessage()).replace(PlainText.of(file.toString()), name));
        }
    }

    private record Dated(Path file, Instant modified) {}
}
