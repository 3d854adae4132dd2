package dev.rowlock.cli.diff;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.cli.files.ForceOption;
import dev.rowlock.cli.files.OutputFile;
import dev.rowlock.cli.games.GameLibrary;
import dev.rowlock.cli.replays.CutShort;
import dev.rowlock.net.replay.DesyncBundle;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import java.nio.file.Path;
import java.util.List;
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

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final GameLibrary library = new GameLibrary();

    private final Output output;

    /** A command whose arguments are yet to be filled in. */
    public DiffCommand(Output output) {
        this.output = output;
    }

    @Override
    public void run() throws ReplayException {
        OutputFile html =
                page == null ? null : force.claim(page, second == null ? List.of(first) : List.of(first, second));
        var workbench = new Workbench(library.load());
        if (second == null) {
            report(workbench.compare(readBundle()), html);
            return;
        }
        if (DesyncBundle.isBundle(first) || DesyncBundle.isBundle(second)) {
            throw Failure.usage("A desync bundle holds both sides; give it to diff alone.");
        }
        try (Replay one = Replay.open(first);
                Replay other = Replay.open(second)) {
            OpenReplay left = OpenReplay.of(first, one, second, "left");
            OpenReplay right = OpenReplay.of(second, other, first, "right");
            report(new ReplayDiff(left, right, workbench, library.jar()).compare(), html);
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

    private void report(Comparison comparison, @Nullable OutputFile html) {
        if (html != null) {
            html.write(HtmlReport.of(comparison).getBytes(UTF_8));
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

    private static String verdictOf(Finding finding) {
        return finding.kind == Finding.Kind.SETUP
                ? "The two runs differ from the start."
                : "The two runs part " + finding.when() + ".";
    }
}
