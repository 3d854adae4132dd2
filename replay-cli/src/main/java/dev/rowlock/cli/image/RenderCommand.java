package dev.rowlock.cli.image;

import static dev.rowlock.cli.console.Output.hex;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.cli.games.GameLibrary;
import dev.rowlock.cli.session.Viewer;
import dev.rowlock.net.replay.ReplayException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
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

    @Option(names = "--force", description = "Replace the picture if it exists.")
    private boolean force;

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
        try (Viewer viewer = Viewer.open(file, library.recordedIn(file))) {
            windUp(viewer);
            save(ScenePainter.paint(viewer.scene(), width, height));
            report(viewer);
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

    private void save(BufferedImage image) {
        try (OutputStream out = force ? Files.newOutputStream(picture) : Files.newOutputStream(picture, CREATE_NEW);
                var buffered = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", buffered);
        } catch (FileAlreadyExistsException e) {
            throw new Failure(
                    ExitCode.FILE, picture + " already exists; choose another name, or replace it with --force.", e);
        } catch (IOException e) {
            throw new Failure(
                    ExitCode.FILE,
                    "Cannot write " + picture + "; check that its folder exists, is yours and has room.",
                    e);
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
