package dev.rowlock.cli.play;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Json;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.ShellWord;
import dev.rowlock.cli.replays.Verification;
import dev.rowlock.net.match.NetworkStatistics;
import dev.rowlock.net.replay.Keyframe;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.Verifier;
import dev.rowlock.sim.Game;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tools.jackson.core.JsonGenerator;

/** Sets each demo peer's live result beside what its replay re-simulates to. */
final class DemoReport {
    private final List<Entry> entries;

    private DemoReport(List<Entry> entries) {
        this.entries = entries;
    }

    /** Verifies the replay of each peer, the host's first. */
    static DemoReport verifying(Game<?> game, List<String> names, List<MatchResult> results) {
        Verifier verifier = Verifier.cold(List.of(game), 1);
        List<Entry> entries = new ArrayList<>();
        for (int i = 0; i < results.size(); i++) {
            MatchResult live = results.get(i);
            Path file = live.replay().orElseThrow();
            entries.add(new Entry(names.get(i), live, new Verification(file, verifier.verify(file))));
        }
        return new DemoReport(entries);
    }

    /** Prints the report, and fails unless every peer played in step, every replay verifies and all tell one story. */
    void report(Output output) throws ReplayException {
        Entry host = entries.get(0);
        if (output.isJson()) {
            writeTo(output.json(), host.live());
        } else {
            printTable(output);
            host.live().printFindings(output);
        }
        entries.forEach(entry -> entry.live().requireSuccess());
        for (Entry entry : entries) {
            entry.replayed().requireOk();
            entry.requireSameAs(host);
        }
        if (!output.isJson()) {
            output.line("Every replay verifies, and all " + entries.size() + " agree on each of "
                    + host.live().ticks() + " ticks. To look inside one:");
            output.line("  rowlock info " + ShellWord.of(host.replayed().file()));
        }
    }

    private void printTable(Output output) {
        output.line("");
        printRow(output, "Peer", "Round trip", "Late inputs", "Live checksum", "Replayed", "Verdict");
        for (Entry entry : entries) {
            NetworkStatistics network = entry.live().statistics();
            boolean isHost = entry.equals(entries.get(0));
            printRow(
                    output,
                    entry.name(),
                    isHost ? "-" : network.roundTripMs() + " ms",
                    isHost ? "-" : network.lateInputs() + " of " + network.inputs(),
                    entry.live().checksum().orElse("-"),
                    entry.replayed().checksum().orElse("-"),
                    entry.replayed().verdict().status().label());
        }
        output.line("");
    }

    private static void printRow(Output output, Object... cells) {
        output.line(String.format(Locale.ROOT, "  %-8s  %10s  %11s  %-16s  %-16s  %s", cells));
    }

    private void writeTo(JsonGenerator json, MatchResult host) {
        json.writeNumberProperty("ticks", host.ticks())
                .writeStringProperty("checksum", host.checksum().orElseThrow());
        Json.writeObjects(
                json, "peers", entries, entry -> entry.live().writeTo(json.writeStringProperty("name", entry.name())));
        Verification.writeAll(entries.stream().map(Entry::replayed).toList(), json);
    }

    private record Entry(String name, MatchResult live, Verification replayed) {
        void requireSameAs(Entry host) throws ReplayException {
            if (!live.checksum().equals(host.live.checksum())
                    || !replayed.checksum().equals(live.checksum())
                    || finalChain() != host.finalChain()) {
                throw new Failure(
                        ExitCode.DIVERGED,
                        replayed.file() + " does not end as the host's match did; keep the replays and report this.");
            }
        }

        /** The running hash of the state after every row, so equal chains mean agreement throughout. */
        private long finalChain() throws ReplayException {
            try (Replay replay = Replay.open(replayed.file())) {
                List<Keyframe> keyframes = replay.keyframes();
                return keyframes.get(keyframes.size() - 1).chain();
            }
        }
    }
}
