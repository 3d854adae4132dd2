package dev.rowlock.cli.play;

import static dev.rowlock.cli.console.Output.hex;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.StopSignal;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.cli.files.ForceOption;
import dev.rowlock.cli.replays.OfflineRecording;
import dev.rowlock.cli.replays.TraceOption;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.replay.Recorder;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Has bots play with no network and no clock, so that the same arguments give the same replay. */
@Command(description = "Record a match of bots, offline and at full speed.", abbreviateSynopsis = true)
public final class RecordCommand implements Subcommand {
    @Option(names = "--out", paramLabel = "FILE", required = true, description = "The replay to write (required).")
    private Path file = Path.of("");

    @Option(names = "--ticks", paramLabel = "N", required = true, description = "The ticks to play (required).")
    private int ticks;

    @Option(names = "--pilots", paramLabel = "N", description = "How many bots play (default: ${DEFAULT-VALUE}).")
    private int pilots = 1;

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final GameOptions gameOptions = new GameOptions();

    @Mixin
    private final SetupOptions setupOptions = new SetupOptions(1);

    @Mixin
    private final TraceOption trace = new TraceOption();

    @Mixin
    private final InjectOption inject = new InjectOption();

    private final Output output;
    private final StopSignal stop;

    /** A command whose arguments are yet to be filled in. */
    public RecordCommand(Output output, StopSignal stop) {
        this.output = output;
        this.stop = stop;
    }

    @Override
    public void run() throws ReplayException {
        stop.heed();
        Game<?> game = gameOptions.choice.load();
        Setup setup = setupOptions.setupFor(game, gameOptions.contentFor(game));
        MatchConfig config = setupOptions
                .configFor(game, pilots)
                .localPilots(Collections.nCopies(pilots, "").toArray(String[]::new))
                .autopilot(true)
                .lastTick(SetupOptions.requireTicks(ticks));
        GameOptions.requireBot(game, setup);
        inject.addTo(config, game, setup, output::notice);

        var crash = new Crash();
        config.observer(crash);
        Match<?> match = force.claim(file, List.of()).grow(OfflineRecording.of(trace, recorder -> {
            Match<?> solo = Match.solo(game, setup, config.observer(recorder));
            try (solo) {
                playAtFullSpeed(solo, recorder, TimeUnit.SECONDS.toNanos(1) / game.tickRate());
            } catch (RuntimeException | AssertionError | StackOverflowError e) {
                crash.keepOrThrow(e);
            }
            return solo;
        }));
        crash.report(file);
        report(match.tick(), match.simulation().checksum());
    }

    private void playAtFullSpeed(Match<?> match, Recorder recorder, long tickNanos) {
        long nowNanos = 0;
        do {
            match.poll(nowNanos);
            nowNanos += tickNanos;
            // Only an injected fault can pause bots, and nobody else would end that pause.
            if (match.simulation().isPaused()) {
                match.resume();
            }
        } while (!match.isOver() && !stop.isRaised() && recorder.failure().isEmpty());
    }

    private void report(int lastTick, long checksum) {
        if (output.isJson()) {
            output.json()
                    .writeNumberProperty("ticks", lastTick)
                    .writeStringProperty("checksum", hex(checksum))
                    .writeStringProperty("replay", file.toString());
        } else {
            output.line("Recorded " + lastTick + " ticks to " + file + " and ended on checksum " + hex(checksum) + ".");
        }
        if (lastTick < ticks) {
            throw new Failure(
                    ExitCode.INTERRUPTED,
                    "Stopped at tick " + lastTick + " of " + ticks + "; the replay is whole up to there.");
        }
    }
}
