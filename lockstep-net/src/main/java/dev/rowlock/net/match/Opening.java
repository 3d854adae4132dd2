package dev.rowlock.net.match;

import dev.rowlock.sim.Roster;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;

/** Checks what a match was asked to be, and gives the peer its first role. */
final class Opening {
    private Opening() {}

    static <W> Host<W> host(Station<W> station, Setup setup, MatchConfig config, int pilotsToStart) {
        var simulation = station.newSimulation(setup);
        long seededChecksum = simulation.checksum();
        if (config.saved != null) {
            simulation.restore(config.saved);
        }
        var terms =
                new Terms(config.lastTick, config.checksumEvery, Math.min(config.maxPilots, station.game.maxPilots()));
        int pilots = Math.max(pilotsToStart, station.names.size());
        if (pilots > terms.maxPilots()) {
            throw new IllegalArgumentException("This match of " + station.game.id() + " takes at most "
                    + terms.maxPilots() + " pilots, not " + pilots + ".");
        }
        if (simulation.tick() < 0) {
            throw new IllegalArgumentException(
                    "The saved match stands at the impossible tick " + simulation.tick() + ".");
        }
        if (terms.lastTick() <= simulation.tick()) {
            throw new IllegalArgumentException("The saved match is already at tick " + simulation.tick()
                    + ", so its last tick must be later than that.");
        }
        var run = new Run<>(station, simulation, seededChecksum, terms, ownSeats(station, simulation, terms));
        station.setRun(run);
        return Host.founding(station, run, pilotsToStart);
    }

    static <W> Joiner<W> join(Station<W> station, String address) {
        // A trial makes bad content or a missing bot fail here, before any host is troubled.
        var trial = new Simulation<>(station.game, Setup.of(station.game, 0));
        new LocalPilot(trial, 0, new ActionLog(trial, 0)).setAutopilot(station.autopilot && !station.names.isEmpty());
        station.setStandIn(trial);
        return Joiner.dialling(station, address);
    }

    /** In a saved match the host flies its own pilots; failing that the first, as when a solo run goes online. */
    private static int ownSeats(Station<?> station, Simulation<?> simulation, Terms terms) {
        Roster roster = simulation.roster();
        long identity = station.transport.identity();
        int wanted = station.names.size();
        boolean hasPlayed = Seats.where(seat -> roster.belongsTo(seat, identity)) != 0;
        int seats = hasPlayed ? Seats.choose(roster, terms.maxPilots(), 0, identity, wanted) : (1 << wanted) - 1;
        if (Integer.bitCount(seats) < wanted) {
            throw new IllegalArgumentException("The saved match has no room for " + wanted + " local pilots.");
        }
        return seats;
    }
}
