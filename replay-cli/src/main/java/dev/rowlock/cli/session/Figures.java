package dev.rowlock.cli.session;

import static dev.rowlock.cli.console.Output.hex;

import dev.rowlock.cli.console.Output;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.NetworkStatistics;
import dev.rowlock.sim.Roster;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.frontend.Figure;
import dev.rowlock.sim.input.Row;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Words the lines of the panels. */
final class Figures {
    private Figures() {}

    static List<Figure> network(Match<?> match) {
        NetworkStatistics statistics = match.statistics();
        var figures = new ArrayList<Figure>();
        figures.add(new Figure("Round trip", statistics.roundTripMs() + " ms"));
        figures.add(new Figure("Loss", String.format(Locale.ROOT, "%.1f%%", statistics.lossPercent())));
        figures.add(new Figure("Lead", statistics.leadMs() + " ms"));
        figures.add(new Figure("Late inputs", statistics.lateInputs() + " of " + statistics.inputs()));
        if (match.hasSimulation()) {
            figures.add(new Figure("Lagging", lagging(match)));
            figures.add(new Figure("Agreed at", "tick " + match.agreedTick()));
            figures.add(new Figure("Checksum", hex(match.agreedChecksum())));
        }
        return figures;
    }

    static List<Figure> outcome(LiveMatch live) {
        Simulation<?> simulation = live.match().simulation();
        var figures = new ArrayList<Figure>();
        figures.add(new Figure(
                "Length", Output.minutes(simulation.tick(), simulation.game().tickRate())));
        figures.add(new Figure("Seed", String.valueOf(simulation.setup().seed())));
        figures.add(new Figure("Checksum", hex(simulation.checksum())));
        if (!live.match().desyncs().isEmpty()) {
            figures.add(
                    new Figure("Desyncs", String.valueOf(live.match().desyncs().size())));
        }
        figures.add(new Figure(
                "Replay",
                live.replay().map(Path::getFileName).map(Path::toString).orElse("not recorded")));
        return figures;
    }

    private static String lagging(Match<?> match) {
        Roster roster = match.simulation().roster();
        List<String> names = IntStream.range(0, Row.MAX_PILOTS)
                .filter(seat -> roster.isPresent(seat) && match.isLagging(seat))
                .mapToObj(roster::name)
                .toList();
        return names.isEmpty() ? "nobody" : String.join(", ", names);
    }
}
