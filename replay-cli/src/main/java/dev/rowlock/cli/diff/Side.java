package dev.rowlock.cli.diff;

import dev.rowlock.net.match.Build;
import dev.rowlock.sim.state.Snapshot;
import java.util.List;
import java.util.Optional;

/**
 * One of the two runs that are compared.
 *
 * @param name a peer's role and name, or a file's name without its folder
 * @param state as of {@link Finding#differencesTick}, if the evidence has it
 * @param inputs the rows around the finding
 */
record Side(String name, Build build, String platform, Optional<Snapshot> state, List<InputLog.Entry> inputs) {
    String describe() {
        return name + " (" + (platform.isEmpty() ? "" : platform + "; ") + build + ")";
    }
}
