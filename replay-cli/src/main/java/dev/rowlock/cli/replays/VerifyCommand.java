package dev.rowlock.cli.replays;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.cli.games.GameLibrary;
import dev.rowlock.net.replay.Verdict;
import dev.rowlock.net.replay.Verifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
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
        List<Path> files = paths.stream()
                .flatMap(path -> ReplayFinder.find(path).stream())
                .distinct()
                .toList();
        List<Verification> results = verify(files);
        if (output.isJson()) {
            output.json().writeArrayPropertyStart("results");
            results.forEach(result -> result.writeTo(output.json()));
            output.json().writeEndArray();
        }
        if (results.size() == 1) {
            results.get(0).requireOk();
        } else {
            requireAllOk(results);
        }
    }

    // Files share the threads, and any that are left over split each file at its keyframes.
    private List<Verification> verify(List<Path> files) {
        int filesAtOnce = Math.min(jobs, files.size());
        Verifier verifier =
                continuous ? Verifier.continuous(games.load()) : Verifier.cold(games.load(), jobs / filesAtOnce);
        ExecutorService threads = Executors.newFixedThreadPool(filesAtOnce);
        try {
            List<CompletableFuture<Verification>> pending = files.stream()
                    .map(file -> CompletableFuture.supplyAsync(() -> Verification.of(file, verifier), threads))
                    .toList();
            List<Verification> results = new ArrayList<>();
            for (CompletableFuture<Verification> next : pending) {
                Verification result = next.join();
                results.add(result);
                if (!output.isJson()) {
                    print(result);
                }
            }
            return results;
        } finally {
            threads.shutdownNow();
        }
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
                            + ".",
                    worst.thrown());
        }
    }
}
