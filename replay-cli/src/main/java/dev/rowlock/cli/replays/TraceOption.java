package dev.rowlock.cli.replays;

import dev.rowlock.net.replay.Recorder;
import picocli.CommandLine.Option;

/** The choice of every command that records a replay. */
public final class TraceOption {
    @Option(names = "--trace", description = "Record every column's hash after every system, for diff.")
    private boolean isOn;

    /** No trace, until the option is given. */
    public TraceOption() {}

    /** Returns the same recorder, set to trace or not. */
    public Recorder applyTo(Recorder recorder) {
        return recorder.traced(isOn);
    }
}
