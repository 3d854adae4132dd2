package dev.rowlock.cli.play;

import static dev.rowlock.cli.console.Output.hex;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.StopSignal;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.cli.games.GameLibrary;
import dev.rowlock.cli.session.Viewer;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.frontend.Playback;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Shows a replay, and reports the state at which the viewer was left. */
@Command(description = "Watch a replay: pause, step, seek and inspect.", abbreviateSynopsis = true)
public final class WatchCommand implements Subcommand {
    private static final long UNSEEN_FRAME_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    @Parameters(paramLabel = "FILE", description = "The replay.")
    private Path file = Path.of("");

    @Option(names = "--at", paramLabel = "TICK", description = "Start at this tick (default: the first).")
    private int startTick;

    @Option(names = "--speed", paramLabel = "X", description = "From 0.25 to 64 times life (default: 1).")
    private float speed = 1;

    @Option(names = "--once", description = "Quit at the last tick, instead of pausing there.")
    private boolean once;

    @Mixin
    private final GameLibrary library = new GameLibrary();

    @Mixin
    private final FrontendOption frontendOption = new FrontendOption();

    private final Output output;
    private final StopSignal stop;
    private final DataFolder dataFolder;

    /** A command whose arguments are yet to be filled in. */
    public WatchCommand(Output output, StopSignal stop, DataFolder dataFolder) {
        this.output = output;
        this.stop = stop;
        this.dataFolder = dataFolder;
    }

    @Override
    public void run() throws ReplayException {
        stop.heed();
        if (!(speed >= Playback.MIN_SPEED && speed <= Playback.MAX_SPEED)) {
            throw Failure.usage("--speed must be from 0.25 to 64, not " + speed + ".");
        }
        Game<?> game = library.recordedIn(file);
        try (Viewer viewer = Viewer.open(file, game)) {
            viewer.seek(Failure.requireRange("--at", startTick, 0, viewer.lastTick()));
            if (frontendOption.isNone(output.isJson())) {
                playUnseen(viewer);
            } else {
                show(viewer, game);
            }
            report(viewer);
        }
    }

    private void playUnseen(Viewer viewer) {
        viewer.setSpeed(Playback.MAX_SPEED);
        for (long nowNanos = 0; !viewer.isPaused() && !stop.isRaised(); nowNanos += UNSEEN_FRAME_NANOS) {
            viewer.advance(nowNanos);
        }
    }

    private void show(Viewer viewer, Game<?> game) {
        viewer.setSpeed(speed);
        var peers = new Peers(game, game.content(), new PeerOptions(), new NetworkOptions(0, 0, 0), dataFolder, output);
        var showing = new Showing(peers, new HostOptions(), output, stop);
        showing.application.openWith(() -> viewer);
        showing.application.stopWhen(() -> once && viewer.isAtEnd());
        showing.show(frontendOption);
    }

    private void report(Viewer viewer) {
        if (output.isJson()) {
            output.json()
                    .writeNumberProperty("ticks", viewer.tick())
                    .writeStringProperty("checksum", hex(viewer.checksum()));
        } else {
            output.line("Watched to tick " + viewer.tick() + ", on checksum " + hex(viewer.checksum()) + ".");
        }
        viewer.trouble().ifPresent(trouble -> {
            throw trouble;
        });
    }
}
