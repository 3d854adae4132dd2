package dev.rowlock.cli.image;

import static dev.rowlock.cli.console.Output.hex;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.cli.files.ForceOption;
import dev.rowlock.cli.files.OutputFile;
import dev.rowlock.cli.games.GameLibrary;
import dev.rowlock.cli.session.Viewer;
import dev.rowlock.net.replay.ReplayException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Saves a picture of one tick of a replay. */
@Command(description = "Draw one tick of a replay as a PNG, with no display.", abbreviateSynopsis = true)
public final class RenderCommand implements Subcommand {
    private static final int MIN_SIDE = 64;
    private static final int MAX_SIDE = 4096;

    @Parameters(paramLabel = "FILE", description = "The replay.")
    private Path file = Path.of("");

    @Option(names = "--at", paramLabel = "TICK", required = true, description = "The tick to draw (required).")
    private int tick;

    @Option(names = "--out", paramLabel = "FILE.png", required = true, description = "The picture to write (required).")
    private Path picture = Path.of("");

    @Option(names = "--pilot", paramLabel = "N", description = "Whose view, counting from 1 (default: 1).")
    private int pilot = 1;

    @Option(names = "--width", paramLabel = "PIXELS", description = "Default: ${DEFAULT-VALUE}.")
    private int width = 1280;

    @Option(names = "--height", paramLabel = "PIXELS", description = "Default: ${DEFAULT-VALUE}.")
    private int height = 720;

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final GameLibrary library = new GameLibrary();

    private final Output output;

    /** A command whose arguments are yet to be filled in. */
    public RenderCommand(Output output) {
        this.output = output;
    }

    @Override
    public void run() throws ReplayException {
        Failure.requireRange("--width", width, MIN_SIDE, MAX_SIDE);
        Failure.requireRange("--height", height, MIN_SIDE, MAX_SIDE);
        if (!picture.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw Failure.usage("--out must name a .png file, not " + picture + ".");
        }
        OutputFile out = force.claim(picture, List.of(file));
        try (Viewer viewer = Viewer.open(file, library.recordedIn(file))) {
            windUp(viewer);
            out.write(Png.of(ScenePainter.paint(viewer.scene(), width, height)));
            report(viewer);
            if (!viewer.isFaithful()) {
                throw new Failure(
                        ExitCode.DIVERGED,
                        "That is this build's state, and not the one recorded in " + file
                                + "; run rowlock verify on it.");
            }
        }
    }

    /** Plays the last second before the tick, so that the picture has the sparks and numbers that a player saw. */
    private void windUp(Viewer viewer) {
        viewer.setPaused(true);
        viewer.seek(Failure.requireRange("--at", tick, viewer.firstTick(), viewer.lastTick()));
        viewer.advance(0);
        viewer.follow(Failure.requireRange(
                        "--pilot", pilot, 1, Math.max(viewer.pilots().size(), 1))
                - 1);
        long tickNanos = TimeUnit.SECONDS.toNanos(1) / viewer.tickRate();
        for (int frame = 0; frame <= viewer.tickRate(); frame++) {
            viewer.seek(tick - viewer.tickRate() + frame);
            viewer.advance(frame * tickNanos);
        }
    }

    private void report(Viewer viewer) {
        if (output.isJson()) {
            output.json()
                    .writeNumberProperty("tick", viewer.tick())
                    .writeStringProperty("checksum", hex(viewer.checksum()))
                    .writeStringProperty("picture", picture.toString());
        } else {
            output.line("Drew tick " + viewer.tick() + " to " + picture + ".");
        }
        viewer.trouble().ifPresent(trouble -> {
            throw trouble;
        });
    }
}
