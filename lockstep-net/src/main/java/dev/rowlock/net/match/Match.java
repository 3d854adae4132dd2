package dev.rowlock.net.match;

import dev.rowlock.net.transport.JvmFlags;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.TransportException;
import dev.rowlock.net.transport.online.Room;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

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
 * <p>A match starts no thread, and reads a clock only to keep prediction within its budget. It belongs to one
 * thread, on which it allocates nothing while play goes on. It owns its transport, and closes it.
 *
 * @param <W> the game's world
 */
public final class Match<W> implements AutoCloseable {
    private final Station<W> station;
    private final Journal journal;
    private final Display<W> display;
    private Role<W> role;

    private boolean transportFailed;
    private boolean closed;

    private Match(Station<W> station, MatchConfig config, Function<Station<W>, Role<W>> firstRole) {
        this.station = station;
        journal = station.journal;
        try {
            JvmFlags.require();
            role = firstRole.apply(station);
        } catch (RuntimeException e) {
            station.transport.close();
            throw e;
        }
        display = new Display<>(station, config);
    }

    /** A match of this peer's own pilots, with no network. It runs as fast as the times given to {@link #poll}. */
    public static <W> Match<W> solo(Game<W> game, Setup setup, MatchConfig config) {
        return host(game, setup, new NoNetwork(), config, config.localPilots.size());
    }

    /** Hosts a match for whoever connects to the transport. It starts when enough pilots are ready. */
    public static <W> Match<W> host(Game<W> game, Setup setup, Transport transport, MatchConfig config) {
        return host(game, setup, transport, config, config.pilotsToStart);
    }

    /**
     * Joins the match at an address, before or after its start. The host decides the seed, options and content, and
     * sends the content unless it is the game's own. A player who was in the match before gets their pilots back.
     */
    public static <W> Match<W> join(Game<W> game, Transport transport, String address, MatchConfig config) {
        return new Match<>(new Station<>(game, transport, config), config, station -> Opening.join(station, address));
    }

    /** {@link #join(Game, Transport, String, MatchConfig) Joins} the match in a room that has been entered. */
    public static <W> Match<W> join(Game<W> game, Room room, MatchConfig config) {
        return join(game, room, room.hostAddress(), config);
    }

    private static <W> Match<W> host(Game<W> game, Setup setup, Transport transport, MatchConfig config, int pilots) {
        return new Match<>(
                new Station<>(game, transport, config),
                config,
                station -> Opening.host(station, setup, config, pilots));
    }

    /**
     * Receives, applies the rows that are due, and sends. Call it every frame, and at least four times a
     * second: a longer gap counts as a freeze, and only a quarter of a second of it as time passed. If
     * the game throws, the match ends as crashed, with the row recorded, and the exception goes on to the caller.
     *
     * @param nowNanos any monotonic clock, such as {@link System#nanoTime}
     * @return the number of rows applied
     */
    public int poll(long nowNanos) {
        journal.beginPoll();
        display.beginPoll();
        if (!isOver()) {
            station.clock.advanceTo(nowNanos);
            try {
                station.transport.poll(nowNanos, role);
                journal.noteOutage(outage());
                role = role.advance();
                display.update(role);
            } catch (TransportException e) {
                transportFailed = true;
                journal.end(Ending.Reason.LOST, String.valueOf(e.getMessage()));
            } catch (RuntimeException | Error e) {
                leave(Ending.Reason.CRASHED, "The game stopped with an error: " + e + ".");
                throw e;
            }
        }
        return journal.rowsThisPoll();
    }

    /** Where the match stands. */
    public Phase phase() {
        if (journal.hasEnded()) {
            return role.hasLinks() && !transportFailed ? Phase.CLOSING : Phase.OVER;
        }
        Run<W> run = station.run();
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
        return station.run() != null;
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
     * The simulation to draw: on a joiner, a prediction that runs ahead of the confirmed one. Until the host's welcome
     * it is a stand-in, at tick 0 of the default setup with no pilots. The welcome or a change of host can replace it,
     * so ask again after each poll. Anything that must be certain, such as a save, reads {@link #simulation}.
     */
    public Simulation<W> shown() {
        return display.shown();
    }

    /** The world of the {@link #shown} simulation. A content patch replaces it too, so ask again after each poll. */
    public W world() {
        return shown().world();
    }

    /**
     * Has the listener called during {@link #poll} whenever a prediction being rebuilt passes the tick at which it
     * stood before, or ends short of it. What then differs in {@link #shown} is correction and not movement.
     */
    public void onRevision(Runnable listener) {
        display.onRevision(listener);
    }

    /** How many ticks this peer has played. A desync can change the simulation's own count, but not this. */
    public int tick() {
        return hasSimulation() ? run().tick() : 0;
    }

    /** The pilots that this peer flies, in the configured order; none unless {@link #hasSimulation}. */
    public List<LocalPilot> localPilots() {
        Run<W> run = station.run();
        return run == null ? List.of() : run.pilots;
    }

    /** How far to draw the world from the previous tick towards the current one, from 0 to 1. */
    public double interpolation() {
        return display.interpolation(role);
    }

    /** The events of the shown world since the poll before. Each comes once, however often it is predicted. */
    public Events events() {
        return display.events();
    }

    /**
     * Holds the start back while this peer loads. A peer is ready unless it says not, which a joiner can do until the
     * poll after the one that gave it a simulation. It then has 30 s, and need not poll meanwhile.
     */
    public void setReady(boolean ready) {
        station.ready = ready;
        if (role instanceof Joiner<W> joiner) {
            joiner.tellReadiness();
        }
    }

    /** Asks to stop time for everyone, as any peer may. Returns false if this peer has no pilot in play. */
    public boolean pause() {
        return phase() == Phase.PLAYING
                && !localPilots().isEmpty()
                && localPilots()
                        .get(0)
                        .intent()
                        .send(simulation().matchCommands().pause());
    }

    /**
     * Whether this peer orders the rows, which can change. Only then do {@link #start}, {@link #resume}, {@link #kick},
     * {@link #issue}, {@link #tune} and {@link #patch} act.
     */
    public boolean isHost() {
        return role instanceof Host;
    }

    /** Starts as soon as those in the lobby are ready, without waiting for more. Returns whether it will. */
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

    /** Removes the joiner who flies a seat, with all its pilots, for good. Returns whether there was one. */
    public boolean kick(int seat) {
        return !journal.hasEnded() && role instanceof Host<W> host && host.kick(seat);
    }

    /** Queues a copy of one of the game's host commands for the next row. Returns whether it was queued. */
    public boolean issue(Command command) {
        command.type().requireSender(CommandType.Sender.HOST);
        return phase() == Phase.PLAYING && role instanceof Host<W> host && host.issue(command);
    }

    /**
     * Sets a tunable in the next row, in the units of {@link dev.rowlock.sim.Tunable#get}. Returns whether that was queued.
     *
     * @throws IllegalArgumentException with a sentence for the user if the name is unknown or the value out of range
     */
    public boolean tune(String name, int value) {
        return hasSimulation() && issue(simulation().tunables().command(name, value));
    }

    /**
     * Puts other content in force for everyone, after the next row. Returns whether that was queued.
     *
     * @throws dev.rowlock.sim.content.ContentException with a sentence for the user, and nothing queued, if
     *     {@link Simulation#patchCommand} refuses it
     */
    public boolean patch(Content content) {
        return hasSimulation() && issue(simulation().patchCommand(content));
    }

    /** Leaves the match; if this peer hosts it, another takes over. Poll on until {@link #isOver} to be sure that they hear. */
    public void quit() {
        leave(Ending.Reason.QUIT, "You left the match.");
    }

    /** Why the match ended, once it has. */
    public Optional<Ending> ending() {
        return Optional.ofNullable(journal.ending());
    }

    /**
     * The desyncs so far: a joiner's own, or on the host every joiner's. Those after the first 32 MiB of evidence are
     * kept without their states, hashes and rows; a {@link RowObserver} gets every one whole.
     */
    public List<Desync> desyncs() {
        return List.copyOf(journal.desyncs);
    }

    /** The seats taken before the start, in order. From then on, the simulation's roster tells who is there. */
    public List<Seat> seats() {
        return station.lobbySeats;
    }

    /** Whether the host has lately had nothing, or only late input, from the peer that flies a seat. */
    public boolean isLagging(int seat) {
        return (role.laggingSeats() & (1 << seat)) != 0;
    }

    /** How long a joiner has heard nothing from the host; up to 500 ms is normal in a hold. On a host, 0. */
    public long hostSilenceMs() {
        return role instanceof Joiner<W> joiner ? joiner.hostSilenceMs() : 0;
    }

    /** One sentence for the player while the transport knows why nobody is in reach, as when a relay is down. */
    public Optional<String> outage() {
        return station.transport.outage();
    }

    /** Where this joiner last reached its host, in the transport's terms. On a host, empty. */
    public Optional<String> hostAddress() {
        return role instanceof Joiner<W> joiner ? Optional.of(joiner.hostAddress()) : Optional.empty();
    }

    /** Whether this joiner has lost its host, and has so far found neither it nor a successor. */
    public boolean canContinueAlone() {
        return role instanceof Joiner<W> joiner && joiner.canLeadAlone();
    }

    /** Stops searching and hosts the match from here, with the others away. Returns whether it {@link #canContinueAlone}. */
    public boolean continueAlone() {
        if (role instanceof Joiner<W> joiner && joiner.canLeadAlone()) {
            joiner.leadAlone();
            return true;
        }
        return false;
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
        return role.statistics().after(station.earlierStatistics);
    }

    /** Quits if the match is still on, without waiting to be heard, and closes the transport. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            try (station.transport) {
                quit();
                role.closeLinks();
            }
        }
    }

    private void leave(Ending.Reason reason, String sentence) {
        if (!journal.hasEnded()) {
            role.sayFarewell();
            journal.end(reason, sentence);
        }
    }

    private Run<W> run() {
        Run<W> run = station.run();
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
