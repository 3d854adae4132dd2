package dev.rowlock.cli.replays;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.cli.games.GameLibrary;
import dev.rowlock.net.match.Build;
import dev.rowlock.net.replay.Verdict;
import dev.rowlock.net.replay.Verifier;
import dev.rowlock.sim.file.Draft;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Re-simulates the golden runs that ship in the command's jar, and sums up what this machine computed. */
@Command(description = "Play the bundled golden runs, and print a digest to compare between machines.")
public final class ProbeCommand implements Subcommand {
    @Mixin
    private final GameLibrary games = new GameLibrary();

    private final Output output;

    /** A command whose arguments are yet to be filled in. */
    public ProbeCommand(Output output) {
        this.output = output;
    }

    @Override
    public void run() {
        List<Verification> results;
        try {
            results = verifyBundledRuns(Verifier.continuous(games.load(), 1));
        } catch (IOException | URISyntaxException e) {
            throw new Failure(
                    ExitCode.FILE,
                    "Cannot unpack the golden runs (" + Draft.reason(e) + "); check the temporary folder.",
                    e);
        }
        print(results);
        results.stream()
                .max(Comparator.comparing(Verification::exitCode))
                .orElseThrow()
                .requireOk();
    }

    private void print(List<Verification> results) {
        if (output.isJson()) {
            output.json()
                    .writeStringProperty("digest", digest(results))
                    .writeStringProperty("platform", Build.platform());
            Verification.writeAll(results, output.json());
        } else {
            output.line("digest    " + digest(results));
            output.line("platform  " + Build.platform());
        }
    }

    // Where a run agreed, its checksum is this machine's own. Where not, the status and tick stand for that.
    private static String digest(List<Verification> results) {
        var outcomes = new StringBuilder();
        for (Verification result : results) {
            Verdict verdict = result.verdict();
            int tick = verdict.divergence().map(Verdict.Divergence::tick).orElse(verdict.ticks());
            outcomes.append(verdict.status().label() + " " + tick + " "
                    + result.checksum().orElse("") + "\n");
        }
        return Output.hex(Fingerprint.of(outcomes.toString().getBytes(UTF_8)));
    }

    private static List<Verification> verifyBundledRuns(Verifier verifier) throws IOException, URISyntaxException {
        URL folder = ProbeCommand.class.getResource("golden");
        URI uri = Objects.requireNonNull(folder, "The build left the golden runs out")
                .toURI();
        if (!uri.getScheme().equals("jar")) {
            return verifyAll(Path.of(uri), verifier);
        }
        try (FileSystem jar = FileSystems.newFileSystem(uri, Map.of())) {
            return verifyAll(jar.provider().getPath(uri), verifier);
        }
    }

    // A replay is read by position, which an entry of a jar does not allow.
    private static List<Verification> verifyAll(Path folder, Verifier verifier) throws IOException {
        var results = new ArrayList<Verification>();
        Path copy = Files.createTempFile("rowlock-probe", ".replay");
        copy.toFile().deleteOnExit();
        try (Stream<Path> runs = Files.list(folder)) {
            for (Path run : runs.sorted().toList()) {
                Files.copy(run, copy, StandardCopyOption.REPLACE_EXISTING);
                results.add(
                        renamed(verifier.verify(copy), copy, run.getFileName().toString()));
            }
        } finally {
            Files.deleteIfExists(copy);
        }
        return results;
    }

    private static Verification renamed(Verdict verdict, Path copy, String name) {
        String message = verdict.message().replace(copy.toString(), name);
        return new Verification(
                Path.of(name),
                new Verdict(verdict.status(), message, verdict.ticks(), verdict.checksum(), verdict.divergence()));
    }
}
