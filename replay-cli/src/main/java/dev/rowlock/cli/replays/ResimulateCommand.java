package dev.rowlock.cli.replays;

import static dev.rowlock.cli.console.Output.hex;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.ShellWord;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.cli.content.ContentCommand;
import dev.rowlock.cli.files.ForceOption;
import dev.rowlock.cli.games.GameLibrary;
import dev.rowlock.net.replay.Recorder;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.Resimulation;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.content.ContentException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Records a replay's input again under this build. Coming out differently is a result, and no failure. */
@Command(description = "Play a replay's input under this build, into a new replay.", abbreviateSynopsis = true)
public final class ResimulateCommand implements Subcommand {
    @Parameters(paramLabel = "FILE", description = "The replay.")
    private Path file = Path.of("");

    @Option(names = "--out", paramLabel = "FILE", required = true, description = "The replay to write (required).")
    private Path out = Path.of("");

    @Mixin
    private final ForceOption force = new ForceOption();

    @Option(names = "--content", paramLabel = "DIR", description = "A folder to use in place of the replay's content.")
    private @Nullable Path contentFolder;

    @Mixin
    private final TraceOption trace = new TraceOption();

    @Mixin
    private final GameLibrary games = new GameLibrary();

    private final Output output;

    /** A command whose arguments are yet to be filled in. */
    public ResimulateCommand(Output output) {
        this.output = output;
    }

    @Override
    public void run() throws ReplayException {
        try (Replay replay = Replay.open(file)) {
            report(force.claim(out, List.of(file))
                    .fill(OfflineRecording.of(trace, recorder -> play(replay, recorder))));
            CutShort.check(file, replay.summary());
        }
    }

    private Resimulation play(Replay replay, Recorder recorder) throws ReplayException {
        if (contentFolder != null) {
            Game<?> game = games.recordedIn(file);
            return Resimulation.run(
                    replay, List.of(game), ContentCommand.modsOf(game).load(contentFolder), recorder);
        }
        try {
            return Resimulation.run(replay, games.load(), replay.setup().content(), recorder);
        } catch (ContentException e) {
            throw new Failure(
                    ExitCode.OTHER_RULES,
                    "This build refuses the content in " + file + " (" + e.getMessage()
                            + "); give it content that it accepts with --content.",
                    e);
        }
    }

    private void report(Resimulation result) {
        OptionalInt differing = result.firstDifferingTick();
        if (output.isJson()) {
            output.json()
                    .writeNumberProperty("ticks", result.ticks())
                    .writeStringProperty("checksum", hex(result.checksum()))
                    .writeStringProperty("replay", out.toString());
            differing.ifPresent(tick -> output.json().writeNumberProperty("firstDifferingTick", tick));
            return;
        }
        output.line("Played through tick " + result.ticks() + " into " + out + " and ended on checksum "
                + hex(result.checksum()) + ".");
        if (differing.isPresent()) {
            output.line("The checksums first differ at tick " + differing.getAsInt() + ". To see where:");
            String build =
                    games.jar().map(jar -> " --game-jar " + ShellWord.of(jar)).orElse("");
            output.line("  rowlock diff " + ShellWord.of(file) + " " + ShellWord.of(out) + build);
        } else {
            output.line("Every checksum is as recorded.");
        }
    }
}
