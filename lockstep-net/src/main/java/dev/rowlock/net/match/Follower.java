package dev.rowlock.net.match;

import dev.rowlock.net.link.Link;
import dev.rowlock.net.link.Status;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.net.wire.RowCodec;
import dev.rowlock.net.wire.sbe.HostStatusDecoder;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;

/** A welcomed joiner's play: keeps to the host's clock, applies and checks its rows, and sends input. */
final class Follower<W> {
    final Run<W> run;
    final Recovery recovery;

    private final Simulation<W> simulation;
    private final Link link;
    private final Journal journal;
    private final HostClock hostClock;
    private final Playout playout;
    private final InputSender sender;
    private final HostStatusDecoder status = new HostStatusDecoder();
    private final RowCodec codec = new RowCodec();
    private final Row row = new Row();
    private double ticksSinceBotsThought;
    private int laggingSeats;

    Follower(Run<W> run, Recovery recovery, Link link, Journal journal) {
        this.recovery = recovery;
        this.run = run;
        this.link = link;
        this.journal = journal;
        simulation = run.simulation;
        hostClock = new HostClock(run.tickRate());
        playout = new Playout(hostClock, run.tickRate());
        sender = new InputSender(run, link, hostClock);
    }

    /** Call before offering rows. */
    void followClock(double seconds) {
        hostClock.advance(seconds);
        Status newest = link.theirStatus();
        if (newest.takeFresh() && newest.length() == HostStatusDecoder.BLOCK_LENGTH) {
            status.wrap(newest.buffer(), 0, HostStatusDecoder.BLOCK_LENGTH, HostStatusDecoder.SCHEMA_VERSION);
            hostClock.observe(status.tick(), status.fraction(), status.running() != 0);
            sender.onLateReport(status.lateInputs());
            laggingSeats = status.lagging();
        }
        playout.advance(seconds);
    }

    /** Applies an encoded row, or returns false if it is not due yet. */
    boolean offer(ByteReader encoded) {
        if (encoded.remaining() > 0
                && RowCodec.isTick(encoded.buffer().getByte(encoded.position()))
                && !playout.isDue(run.tick() + 1)) {
            return false;
        }
        codec.decode(encoded, row);
        if (run.isFinished() || row.sequence() != run.sequence() + 1 || row.tick() != run.tickAfter(row)) {
            throw new MalformedException("a row out of order");
        }
        if (!run.hasStarted()) {
            journal.starting(simulation);
        }
        run.apply(row);
        recovery.check(row);
        journal.applied(simulation, row);
        if (simulation.isHolding()) {
            playout.hold(run.tick());
        }

        return true;
    }

    /** Call after offering rows. */
    void sendInput(double seconds) {
        playout.settle(run.tick());
        ticksSinceBotsThought += seconds * run.tickRate();
        if (ticksSinceBotsThought >= 1) {
            ticksSinceBotsThought %= 1;
            run.letBotsThink();
        }
        sender.advance(seconds);
    }

    int laggingSeats() {
        return laggingSeats;
    }

    double interpolation() {
        return playout.interpolation(run.tick());
    }

    NetworkStatistics statistics() {
        return new NetworkStatistics(
                (int) Math.round(link.roundTrip().meanMs()),
                link.lossPercent(),
                (int) Math.round(sender.leadSeconds() * 1000),
                playout.stalledFrames(),
                sender.inputs(),
                sender.lateInputs());
    }
}
