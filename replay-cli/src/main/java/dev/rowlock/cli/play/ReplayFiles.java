package dev.rowlock.cli.play;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.net.replay.Recorder;
import dev.rowlock.net.replay.ReplayException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.UUID;

/** Finds places for new replays, and never overwrites one unasked. */
final class ReplayFiles {
    private static final DateTimeFormatter UTC_TIME =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private ReplayFiles() {}

    static Recorder recorderFor(Path file, boolean force, Recorder.Mode mode) throws ReplayException {
        return force ? Recorder.replace(file, mode) : Recorder.create(file, mode);
    }

    /** A name that sorts by time. The random part keeps apart processes that start in the same second. */
    static String uniqueName(String prefix) {
        String random = UUID.randomUUID().toString().substring(0, 8);
        return prefix.replaceAll("[^\\w-]", "_") + "-" + UTC_TIME.format(Instant.now()) + "-" + random;
    }

    /** Makes a folder if it is missing, or fails with advice to change the option that chose it. */
    static Path makeFolder(Path folder, String option) {
        try {
            return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
        } catch (IOException e) {
            throw new Failure(
                    ExitCode.FILE,
                    "Cannot make the folder " + folder + "; check its permissions and that no file is in the way, "
                            + "or choose another with " + option + ".",
                    e);
        }
    }
}
