package dev.rowlock.net.match;

import dev.rowlock.net.link.AwakeClock;
import dev.rowlock.net.transport.JvmFlags;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.TransportException;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Command;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * One peer's part in a match, whether it plays alone, hosts or has joined. The caller owns the loop:
 *
 * <pre>{@code
 * try (var match = Match.host(game, Setup.of(game, seed), transport, new MatchConfig())) {
 *     while (!match.isOver()) {
 *         match.poll(System.nanoTime());
 *         draw(match.world(), match.interpolation(), match.events());
 *     }
 * }
 * }</pre>
 *
 * <p>A match reads no clock and starts no thread. It belongs to one thread, on which it allocates
 * nothing while play goes on. It owns its transport, and closes it.
 *
 * @param <W> the game's world
 */
public final class Match<W> implements AutoCloseable {
    private final AwakeClock clock = new AwakeClock();
    private final Transport transport;
    private final Journal journal;
    private final Role<W> role;
    private boolean transportFailed;
    private boolean closed;

    private Match(Transport transport, MatchConfig config, BiFunction<AwakeClock, Journal, Role<W>> newRole) {
        this.transport = transport;
        journal = new Journal(config);
        try {
            JvmFlags.require();
            role = newRole.apply(clock, journal);
        } catch (RuntimeException e) {
            transport.close();
            throw e;
        }
    }

    /** A match of this peer's own pilots, with no network. It runs as fast as the times given to {@link #poll}. */
    public static <W> Match<W> solo(Game<W> game, Setup setup, MatchConfig config) {
        return host(game, setup, new NoNetwork(), config, config.localPilots.size());
    }

    /** Hosts a match for whoever connects to the transport. It starts when every seat has a pilot who is ready. */
    public static <W> Match<W> host(Game<W> game, Setup setup, Transport transport, MatchConfig config) {
        return host(game, setup, transport, config, config.seats);
    }

    /** Joins the match at an address, with the game's built-in content. */
    public static <W> Match<W> join(Game<W> game, Transport transport, String address, MatchConfig config) {
        return join(game, game.content(), transport, address, config);
    }

    /** Joins the match at an address. The host decides the seed and options, and must have the same content. */
    public static <W> Match<W> join(
            Game<W> game, Content content, Transport transport, String address, MatchConfig config) {
        return new Match<>(
                transport,
                config,
                (clock, journal) -> new Joiner<>(game, content, transport, address, config, clock, journal));
    }

    private static <W> Match<W> host(Game<W> game, Setup setup, Transport transport, MatchConfig config, int seats) {
        return new Match<>(
                transport,
                config,
                (clock, journal) ->
                        new Host<>(new Simulation<>(game, setup), seats, transport, config, clock, journal));
    }

    /**
     * Receives, applies the rows that are due, and sends. Call it every frame, and at least four times a
     * second: a longer gap counts as a freeze, and only a quarter of a second of it as time passed.
     *
     * @param nowNanos any monotonic clock, such as {@link System#nanoTime}
     * @return the number of rows applied
     */
    public int poll(long nowNanos) {
        journal.beginPoll();
        if (!isOver()) {
            clock.advanceTo(nowNanos);
            try {
                transport.poll(nowNanos, role);
                role.advance();
            } catch (TransportException e) {
                transportFailed = true;
                journal.end(Ending.Reason.LOST, String.valueOf(e.getMessage()));
            }
        }
        return journal.rowsThisPoll();
    }

    /** Where the match stands. */
    public Phase phase() {
        if (journal.hasEnded()) {
            return role.hasLinks() && !transportFailed ? Phase.CLOSING : Phase.OVER;
        }
        Run<W> run = role.run();
        if (run == null) {
            return Phase.CONNECTING;
        }
        return run.hasStarted() ? Phase.PLAYING : Phase.LOBBY;
    }

    /** Whether the match has ended and needs no more polls. */
    public boolean isOver() {
        return phase() == Phase.OVER;
    }

    /** Whether there is a {@link #simulation} yet. A joiner has none until the host has welcomed it. */
    public boolean hasSimulation() {
        return role.run() != null;
    }

    /**
     * The confirmed simulation, to read between polls.
     *
     * @throws IllegalStateException unless {@link #hasSimulation}
     */
    public Simulation<W> simulation() {
        return run().simulation;
    }

    /**
     * The world to draw.
     *
     * @throws IllegalStateException unless {@link #hasSimulation}
     */
    public W world() {
        return simulation().world();
    }

    /** How many ticks this peer has played. A desync can change the simulation's own count, but not this. */
    public int tick() {
        return hasSimulation() ? run().tick() : 0;
    }

    /** The pilots that this peer flies, in the configured order; none unless {@link #hasSimulation}. */
    public List<LocalPilot> localPilots() {
        Run<W> run = role.run();
        return run == null ? List.of() : run.pilots;
    }

    /** How far to draw the world from the previous tick towards the current one, from 0 to 1. */
    public double interpolation() {
        return role.interpolation();
    }

    /** The events of every row that the last poll applied. */
    public Events events() {
        return journal.events;
    }

    /** Holds the start back while this peer loads. A peer is ready unless it says not; a joiner has 30 s. */
    public void setReady(boolean ready) {
        role.setReady(ready);
    }

    /** Asks to stop time for everyone, as any peer may. Returns false if this peer has no pilot in play. */
    public boolean pause() {
        return phase() == Phase.PLAYING
                && localPilots()
                        .get(0)
                        .intent()
                        .send(simulation().matchCommands().pause());
    }

    /** Whether this peer orders the rows. Only then do {@link #start}, {@link #resume}, {@link #kick} and {@link #issue} act. */
    public boolean isHost() {
        return role instanceof Host;
    }

    /** Starts as soon as those in the lobby are ready, without waiting for the empty seats. Returns whether it will. */
    public boolean start() {
        if (phase() == Phase.LOBBY && role instanceof Host<W> host) {
            host.startEarly();
            return true;
        }
        return false;
    }

    /** Ends a pause. Returns whether the command was queued. */
    public boolean resume() {
        return phase() == Phase.PLAYING && issue(simulation().matchCommands().resume());
    }

    /** Removes the joiner who flies a seat, with all its pilots. Returns whether there was one. */
    public boolean kick(int seat) {
        return !journal.hasEnded() && role instanceof Host<W> host && host.kick(seat);
    }

    /** Queues a copy of one of the game's host commands for the next row. Returns whether it was queued. */
    public boolean issue(Command command) {
        return phase() == Phase.PLAYING && role instanceof Host<W> host && host.issue(command);
    }

    /** Leaves the match; a host ends it for everyone. Poll on until {@link #isOver} to be sure that they hear. */
    public void quit() {
        if (!journal.hasEnded()) {
            role.sayFarewell();
            journal.end(Ending.Reason.QUIT, "You left the match.");
        }
    }

    /** Why the match ended, once it has. */
    public Optional<Ending> ending() {
        return Optional.ofNullable(journal.ending());
    }

    /** The desyncs so far: a joiner's own, or on the host every joiner's. */
    public List<Desync> desyncs() {
        return List.copyOf(journal.desyncs);
    }

    /** The seats taken before the start, in order. From then on, the simulation's roster tells who is there. */
    public List<Seat> seats() {
        return role.seats();
    }

    /** Whether the host has lately had nothing, or only late input, from the peer that flies a seat. */
    public boolean isLagging(int seat) {
        return (role.laggingSeats() & (1 << seat)) != 0;
    }

    /** How long a joiner has heard nothing from the host; up to 500 ms is normal in a hold. On a host, 0. */
    public long hostSilenceMs() {
        return role.hostSilenceMs();
    }

    /**
     * The tick of the last checksum that this peer and the host had in common; on a host, that it sent.
     *
     * @throws IllegalStateException unless {@link #hasSimulation}
     */
    public int agreedTick() {
        return run().agreedTick();
    }

    /**
     * The checksum at {@link #agreedTick}.
     *
     * @throws IllegalStateException unless {@link #hasSimulation}
     */
    public long agreedChecksum() {
        return run().agreedChecksum();
    }

    /** A new reading of the network's figures. */
    public NetworkStatistics statistics() {
        return role.statistics();
    }

    /** Quits if the match is still on, without waiting to be heard, and closes the transport. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            try (transport) {
                quit();
                role.closeLinks();
            }
        }
    }

    private Run<W> run() {
        Run<W> run = role.run();
        if (run == null) {
            throw new IllegalStateException("A joiner has no simulation until it is welcomed; ask hasSimulation()");
        }
        return run;
    }

    /** The stages of a match, in order. Any of them can be followed by the last two. */
    public enum Phase {
        /** A joiner is waiting for the host's welcome. */
        CONNECTING,
        /** The simulation stands at tick 0, until everyone is ready. */
        LOBBY,
        /** Rows are flowing. This includes pauses and holds. */
        PLAYING,
        /** The match has an {@link Match#ending}, and its last messages are being delivered. */
        CLOSING,
        /** Nothing more will happen. */
        OVER
    }
}
