package dev.rowlock.cli.diff;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.cli.games.GameLibrary;
import dev.rowlock.cli.replays.CutShort;
import dev.rowlock.net.replay.DesyncBundle;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Says where two runs part. It needs no game, and says more with one. */
@Command(description = "Say where two replays, two saved states or the sides of a desync bundle part.")
public final class DiffCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "A", description = "A replay, a saved state or a desync bundle.")
    private Path first = Path.of("");

    @Parameters(index = "1", arity = "0..1", paramLabel = "B", description = "The replay or state to compare it with.")
    private @Nullable Path second;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write a page to attach to a bug report.")
    private @Nullable Path page;

    @Option(names = "--force", description = "Replace the page if it exists.")
    private boolean force;

    @Mixin
    private final GameLibrary library = new GameLibrary();

    private final Output output;

    /** A command whose arguments are yet to be filled in. */
    public DiffCommand(Output output) {
        this.output = output;
    }

    @Override
    public void run() throws ReplayException {
        var workbench = new Workbench(library.load());
        if (second == null) {
            report(workbench.compare(readBundle()));
            return;
        }
        if (DesyncBundle.isBundle(first) || DesyncBundle.isBundle(second)) {
            throw Failure.usage("A desync bundle holds both sides; give it to diff alone.");
        }
        try (Replay one = Replay.open(first);
                Replay other = Replay.open(second)) {
            OpenReplay left = OpenReplay.of(first, one);
            OpenReplay right = OpenReplay.of(second, other);
            report(new ReplayDiff(left, right, workbench, library.jar()).compare());
            CutShort.check(first, left.summary());
            CutShort.check(second, right.summary());
        }
    }

    private DesyncBundle readBundle() throws ReplayException {
        if (!DesyncBundle.isBundle(first) && first.toString().matches(".*\\.(replay|state)")) {
            throw Failure.usage("Only a desync bundle is compared alone; name a second file after " + first + ".");
        }
        return DesyncBundle.read(first);
    }

    private void report(Comparison comparison) {
        if (page != null) {
            save(HtmlReport.of(comparison), page);
        }
        if (output.isJson()) {
            comparison.writeTo(output.json());
        } else {
            comparison.print(output);
        }
        if (page != null) {
            output.notice("The page is " + page);
        }
        if (comparison.finding.kind != Finding.Kind.SAME) {
            throw new Failure(ExitCode.DIVERGED, verdictOf(comparison.finding));
        }
    }

    private void save(String html, Path file) {
        try {
            if (Files.exists(file)
                    && (Files.isSameFile(file, first) || (second != null && Files.isSameFile(file, second)))) {
                throw Failure.usage(file + " is being compared; choose another name for the page.");
            }
            if (force) {
                Files.writeString(file, html);
            } else {
                Files.writeString(file, html, StandardOpenOption.CREATE_NEW);
            }
        } catch (FileAlreadyExistsException e) {
            throw new Failure(
                    ExitCode.FILE, file + " already exists; choose another name, or replace it with --force.", e);
        } catch (IOException e) {
            throw new Failure(
                    ExitCode.FILE,
                    "Cannot write " + file + "; check that its folder exists, is yours and has room.",
                    e);
        }
    }

    private static String verdictOf(Finding finding) {
        return finding.kind == Finding.Kind.SETUP
                ? "The two runs differ from the start."
                : "The two runs part " + finding.when() + ".";
    }
}
