package dev.rowlock.bench.dungeon;

import dev.rowlock.dungeon.core.Mode;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.helper.Helper;
import dev.rowlock.sim.helper.HelperThread;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The commands under {@code benchmarks/run dungeon}. Each prints one figure to a line. */
@Command(name = "dungeon", description = "The dungeon as a whole game: ticks, floors, frames, replays and memory.")
public final class DungeonBenchmarks {
    @Option(
            names = "--modes",
            split = ",",
            paramLabel = "MODE",
            scope = ScopeType.INHERIT,
            description = "For ticks, frames, traffic and soak: any of survival, delve and arena (default: all).")
    private List<String> modes = Mode.OPTION.choices();

    DungeonBenchmarks() {}

    @Command(description = "Median and 99.9th percentile ticks of eight pilots in a Survival arena that is kept full.")
    void swarm(
            @Option(names = "--enemies", paramLabel = "N", defaultValue = "2000") int enemies,
            @Option(names = "--bullets", paramLabel = "N", defaultValue = "10000") int bullets,
            @Option(names = "--ticks", paramLabel = "N", defaultValue = "10000") int ticks,
            @Option(names = "--content", paramLabel = "FOLDER") Optional<Path> folder,
            @Option(names = "--one-thread", description = "Without a helper.") boolean isOneThread) {
        Content content = folder.map(Content::fromDirectory).orElseGet(Bots.GAME::content);
        try (var helper = new HelperThread()) {
            Swarm.measure(
                    Bots.setup("survival").withContent(content),
                    enemies,
                    bullets,
                    ticks,
                    isOneThread ? Helper.NONE : helper);
        }
    }

    @Command(description = "Ticks of four bots, and defining a simulation.")
    void ticks() {
        modes.forEach(Modes::measureTicks);
    }

    @Command(description = "Generating a floor with all that is on it.")
    void floors() {
        Modes.measureFloors();
    }

    @Command(description = "The presenter's frame, and the fog.")
    void frames() {
        modes.forEach(Modes::measureFrames);
    }

    @Command(description = "Seeking to random ticks of a replay.")
    void seek(@Parameters(paramLabel = "FILE") Path file) throws ReplayException {
        Seeks.measure(file);
    }

    @Command(description = "Replay bytes a tick, one joiner's traffic and a late join, with calm and restless aim.")
    void traffic() throws IOException, ReplayException {
        for (String mode : modes) {
            Traffic.measure(mode, Bots.GAME, mode);
            Traffic.measure(mode + ", restless,", new Restless(), mode);
        }
    }

    @Command(description = "Live memory after each simulated hour. Try JAVA_OPTS='-Xms128m -Xmx128m' with --peers 1.")
    void soak(
            @Option(names = "--hours", paramLabel = "N", defaultValue = "10") int hours,
            @Option(names = "--peers", paramLabel = "N", defaultValue = "2") int peers)
            throws IOException, ReplayException {
        for (String mode : modes) {
            Soak.measure(mode, hours, peers);
        }
    }
}
