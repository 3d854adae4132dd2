package dev.rowlock.cli.replays;

import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.cli.files.ForceOption;
import dev.rowlock.cli.games.GameLibrary;
import dev.rowlock.net.replay.Excerpt;
import dev.rowlock.net.replay.Playhead;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.Timeline;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Cuts a stretch out of a replay, keeping its tick numbers. */
@Command(description = "Cut out a shorter replay that verifies by itself.", abbreviateSynopsis = true)
public final class TrimCommand implements Subcommand {
    @Parameters(paramLabel = "FILE", description = "The replay.")
    private Path file = Path.of("");

    @Option(names = "--from", paramLabel = "TICK", description = "Begin with this tick's state (default: the first).")
    private @Nullable Integer from;

    @Option(names = "--to", paramLabel = "TICK", description = "End with this tick's state (default: the last).")
    private @Nullable Integer to;

    @Option(names = "--out", paramLabel = "FILE", required = true, description = "The replay to write (required).")
    private Path out = Path.of("");

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final GameLibrary games = new GameLibrary();

    private final Output output;

    /** A command whose arguments are yet to be filled in. */
    public TrimCommand(Output output) {
        this.output = output;
    }

    @Override
    public void run() throws ReplayException {
        try (Replay replay = Replay.open(file);
                Playhead<?> playhead = Playhead.open(replay, games.load())) {
            Timeline timeline = playhead.timeline();
            int first = from == null ? timeline.firstTick() : Ticks.require("--from", from, file, timeline);
            int last = to == null ? timeline.lastTick() : Ticks.require("--to", to, file, timeline);
            Ticks.requireOrder(first, last);
            Excerpt.Span span = force.claim(out, List.of(file))
                    .fill(path -> Excerpt.of(replay, path, true).trim(playhead, first, last));
            if (span.fromTick() != first || span.toTick() != last) {
                output.notice("The cut was widened to keep the whole of a desync, or of a stretch that this build "
                        + "plays differently.");
            }
            report(span);
        }
    }

    private void report(Excerpt.Span span) {
        if (output.isJson()) {
            output.json()
                    .writeNumberProperty("from", span.fromTick())
                    .writeNumberProperty("to", span.toTick())
                    .writeStringProperty("replay", out.toString());
        } else {
            output.line("Wrote ticks " + span.fromTick() + " to " + span.toTick() + " to " + out + ".");
        }
    }
}
