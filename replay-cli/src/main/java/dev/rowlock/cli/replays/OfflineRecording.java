package dev.rowlock.cli.replays;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.files.OutputFile;
import dev.rowlock.net.replay.Recorder;
import dev.rowlock.net.replay.ReplayException;

/** A replay that is written at full speed, and is the whole point of its command. */
public final class OfflineRecording {
    private OfflineRecording() {}

    /** Plays into a recorder, and fails unless the disk took all that was played. */
    public static <T> OutputFile.Filler<T> of(TraceOption trace, Play<T> play) {
        return path -> {
            Recorder recorder = trace.applyTo(Recorder.replace(path, Recorder.Mode.OFFLINE));
            T result;
            try (recorder) {
                result = play.into(recorder);
            }
            if (recorder.failure().isPresent()) {
                throw new Failure(ExitCode.FILE, recorder.failure().orElseThrow());
            }
            return result;
        };
    }

    /** Whatever is recorded. */
    @FunctionalInterface
    public interface Play<T> {
        T into(Recorder recorder) throws ReplayException;
    }
}
