package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.cli.console.StopSignal;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.Summary;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs commands against a temporary data folder, and stops any that a test leaves running. A command is
 * its words, followed by arguments that may hold spaces.
 */
abstract class CommandTestBase {
    @TempDir
    Path folder;

    private final List<Running> started = new ArrayList<>();

    @AfterEach
    final void stopAll() {
        started.forEach(Running::close);
    }

    final Outcome run(String words, Object... more) {
        var out = new StringWriter();
        var err = new StringWriter();
        int exitCode = Rowlock.run(arguments(words, more), new PrintWriter(out), new PrintWriter(err), new StopSignal())
                .number();
        return new Outcome(exitCode, out.toString(), err.toString());
    }

    final OnThread start(String words, Object... more) {
        return track(new OnThread(arguments(words, more)));
    }

    final OwnProcess launch(String words, Object... more) throws IOException {
        return launch(Map.of(), words, more);
    }

    final OwnProcess launch(Map<String, String> environment, String words, Object... more) throws IOException {
        return launch(environment, OwnProcess.java(Rowlock.class, arguments(words, more)));
    }

    final OwnProcess launch(Map<String, String> environment, List<String> command) throws IOException {
        return track(new OwnProcess(command, folder, environment));
    }

    /** A new replay of the counter game. */
    final Path record(String name, String options) {
        Path file = folder.resolve(name);
        run("record --game counter " + options + " --out", file).expect(0);
        return file;
    }

    final Path dataFolder() {
        return folder.resolve("data");
    }

    /** Expects that a peer's replay verifies, to the tick and checksum on which it ended. */
    final void expectReplayVerifies(Outcome peer) {
        Outcome verified = run("verify --json", peer.text("replay")).expect(0);
        assertEquals(List.of(peer.text("checksum")), verified.results("checksum"));
        assertEquals(List.of(String.valueOf(peer.number("ticks"))), verified.results("ticks"));
    }

    /** Expects that a peer that played on went through the last state that one that left has a checksum for. */
    final void expectLastChecksumReached(Outcome left, Outcome playedOn) {
        List<String> before =
                run("checksums", left.text("replay")).out().lines().toList();
        String last = before.get(before.size() - 1);
        assertTrue(run("checksums", playedOn.text("replay")).out().lines().anyMatch(last::equals), last);
    }

    static List<Path> filesIn(Path directory) throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            return files.sorted().toList();
        }
    }

    static int ticksSoFar(Path file) {
        return summarySoFar(file).map(Summary::ticks).orElse(0);
    }

    /** What a growing replay holds, if it can be read yet. */
    static Optional<Summary> summarySoFar(Path file) {
        try (Replay replay = Replay.open(file)) {
            return Optional.of(replay.summary());
        } catch (ReplayException e) {
            return Optional.empty();
        }
    }

    private <T extends Running> T track(T running) {
        started.add(running);
        return running;
    }

    final List<String> arguments(String words, Object... more) {
        return Stream.of(Stream.of(words.split(" ", -1)), Stream.of(more), Stream.of("--data-dir", dataFolder()))
                .flatMap(part -> part.map(Object::toString))
                .toList();
    }
}
