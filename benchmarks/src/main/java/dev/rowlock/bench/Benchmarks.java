package dev.rowlock.bench;

import dev.rowlock.bench.dungeon.DungeonBenchmarks;
import dev.rowlock.bench.workload.Size;
import dev.rowlock.sim.helper.HelperThread;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The command behind {@code benchmarks/run}. */
@Command(
        name = "benchmarks/run",
        description = "Times the horde workload and the dungeon, by the clock, so the machine must be idle.",
        subcommands = DungeonBenchmarks.class,
        footer = "%n'benchmarks/run jmh [JMH options]' starts the longer runs: ticks, snapshots, sweeps and maths.")
public final class Benchmarks {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    /** Runs one command and exits with its status. */
    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmarks()).execute(args));
    }

    @Command(
            description =
                    "Rowlock, with and without its helper thread, beside Artemis-odb: a tick, and a tick with snapshot and checksum.")
    void horde(@Mixin HordeOptions options) {
        options.print(Trials::horde);
    }

    @Command(description = "A tick of every contender.")
    void peers(@Mixin HordeOptions options) {
        options.print(Trials::peers);
    }

    @Command(
            description =
                    "Median and 99.9th percentile ticks, back to back and paced, and restoring to re-simulate 15 ticks.")
    void latency(@Mixin HordeOptions options) {
        options.print(Trials::latency);
    }

    @Command(description = "Where Rowlock's tick goes, on one thread.")
    void systems(@Mixin HordeOptions options) {
        options.print(Trials::systems);
    }

    /** What every command of the horde takes. */
    static final class HordeOptions {
        @Option(names = "--json", description = "Print JSON in place of a table.")
        private boolean json;

        @Option(names = "--sizes", split = ",", paramLabel = "SIZE", description = "Any of S, M and L (default: all).")
        private Set<Size> sizes = EnumSet.allOf(Size.class);

        void print(Function<Trials, Map<String, Double>> trial) {
            var figures = new EnumMap<Size, Map<String, Double>>(Size.class);
            try (var helper = new HelperThread()) {
                sizes.forEach(size -> figures.put(size, trial.apply(new Trials(size, helper))));
            }
            var report = new Report(figures);
            System.out.print(json ? report.toJson() : report.toTable());
        }
    }
}
