package dev.rowlock.cli.replays;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.Progress;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.cli.files.ForceOption;
import dev.rowlock.cli.files.OutputFile;
import dev.rowlock.cli.games.GameLibrary;
import dev.rowlock.net.replay.Verdict;
import dev.rowlock.net.replay.Verifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Re-simulates replays side by side, and reports them in the order they were named. */
@Command(description = "Re-simulate replays, and compare every checksum and keyframe.", abbreviateSynopsis = true)
public final class VerifyCommand implements Subcommand {
    private static final int MAX_JOBS = 1024;

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Replays, or folders to search for *.replay.")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--jobs", paramLabel = "N", description = "Threads to use (default: one for each core).")
    private int jobs = Runtime.getRuntime().availableProcessors();

    @Option(names = "--continuous", description = "Play each replay in one go, not afresh from each keyframe.")
    private boolean continuous;

    @Option(names = "--shard", paramLabel = "I/N", description = "Verify only the Ith of N shares, counting from 1.")
    private @Nullable String shard;

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write a JUnit XML report.")
    private @Nullable Path junit;

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final GameLibrary games = new GameLibrary();

    private final Output output;

    /** A command whose arguments are yet to be filled in. */
    public VerifyCommand(Output output) {
        this.output = output;
    }

    @Override
    public void run() {
        Failure.requireRange("--jobs", jobs, 1, MAX_JOBS);
        List<Path> files = find(shard == null ? Shard.WHOLE : Shard.parse(shard));
        OutputFile report = junit == null ? null : claimReport(junit, files);
        List<Verification> results = verify(files);
        if (output.isJson()) {
            Verification.writeAll(results, output.json());
        }
        if (report != null) {
            report.write(JUnitReport.of(results));
        }
        if (results.isEmpty()) {
            output.notice("Every replay that was found belongs to another shard.");
        } else if (results.size() == 1) {
            requireOk(results.get(0));
        } else {
            requireAllOk(results);
        }
    }

    private OutputFile claimReport(Path report, List<Path> replays) {
        if (report.toString().endsWith(".replay")) {
            throw Failure.usage("--junit names the report to write, not a replay; give it a name such as report.xml.");
        }
        return force.claim(report, replays);
    }

    private List<Path> find(Shard share) {
        var included = new LinkedHashMap<Path, Boolean>();
        for (Path path : paths) {
            ReplayFinder.find(path, output::notice)
                    .forEach(file -> included.putIfAbsent(file, share.includes(path, file)));
        }
        included.values().removeIf(isIncluded -> !isIncluded);
        return List.copyOf(included.keySet());
    }

    private List<Verification> verify(List<Path> files) {
        Verifier verifier = continuous ? Verifier.continuous(games.load(), jobs) : Verifier.cold(games.load(), jobs);
        List<Verification> results = new ArrayList<>();
        try (var progress = new Progress(output)) {
            verifier.verifyAll(files, new Verifier.Listener() {
                @Override
                public void onVerdict(Path file, Verdict verdict) {
                    var result = new Verification(file, verdict);
                    results.add(result);
                    if (!output.isJson()) {
                        progress.clear();
                        print(result);
                    }
                }

                @Override
                public void onProgress(double share) {
                    String words = "verifying replay " + (results.size() + 1) + " of " + files.size() + "...";
                    progress.show(share, words, System.nanoTime());
                }
            });
        }
        return results;
    }

    private void print(Verification result) {
        Verdict verdict = result.verdict();
        output.line(String.format(
                Locale.ROOT,
                "%-11s %7d ticks  %-16s  %s",
                verdict.status().label(),
                verdict.ticks(),
                result.checksum().orElse("-"),
                result.file()));
        output.flush();
    }

    private void requireOk(Verification result) {
        if (result.exitCode() != ExitCode.OK) {
            throw new Failure(result.exitCode(), result.message() + nextStep(result), result.thrown());
        }
    }

    /** Empty unless the replay diverged for no reason that it shows. */
    private String nextStep(Verification result) {
        if (result.exitCode() != ExitCode.DIVERGED || result.thrown() != null) {
            return "";
        }
        Verdict.Status inOneGo = continuous
                ? Verdict.Status.DIVERGED
                : Verifier.continuous(games.load(), 1).verify(result.file()).status();
        if (inOneGo != Verdict.Status.DIVERGED) {
            return " It agrees when played in one go, so the game keeps something between ticks that it does not declare; try rowlock lint.";
        }
        return " To see what differs, resimulate it and diff the two.";
    }

    private void requireAllOk(List<Verification> results) {
        List<Verification> failed = results.stream()
                .filter(result -> result.exitCode() != ExitCode.OK)
                .toList();
        if (!failed.isEmpty()) {
            failed.forEach(result -> output.notice(result.message()));
            Verification worst = Collections.max(failed, Comparator.comparing(Verification::exitCode));
            throw new Failure(
                    worst.exitCode(),
                    failed.size() + " of " + results.size() + " replays did not verify; start with " + worst.file()
                            + "." + nextStep(worst),
                    worst.thrown());
        }
    }
}
