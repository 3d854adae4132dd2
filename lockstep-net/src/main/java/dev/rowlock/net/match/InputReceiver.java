package dev.rowlock.net.match;

import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.net.wire.sbe.ActionDecoder;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.CommandType;
import java.util.List;

/** Checks one joiner's input on the host, and files it for the scheduler. The other end is {@link InputSender}. */
final class InputReceiver {
    private final Run<?> run;
    private final Simulation<?> simulation;
    private final List<RemotePilot> pilots;
    private final ActionDecoder action = new ActionDecoder();
    private int stamp;
    private int inputs;
    private int lateInputs;
    private double recentLateShare;

    InputReceiver(Run<?> run, int seats) {
        this.run = run;
        simulation = run.simulation;
        int tickRate = simulation.game().tickRate();
        pilots = Seats.in(seats)
                .mapToObj(seat -> new RemotePilot(seat, run.logOf(seat), new StampedInput(tickRate)))
                .toList();
    }

    List<RemotePilot> pilots() {
        return pilots;
    }

    int inputs() {
        return inputs;
    }

    int lateInputs() {
        return lateInputs;
    }

    /** Whether over a quarter of the last second's samples came too late. */
    boolean isRunningLate() {
        return recentLateShare > 0.25;
    }

    void readHeldInput(ByteReader body) {
        int rise = body.getVarint();
        int hostTick = run.tick();
        if (rise < 1
                || (long) stamp + rise - hostTick
                        > (long) Limits.INPUT_WINDOW_SECONDS * simulation.game().tickRate()) {
            throw new MalformedException("input stamped for an impossible tick");
        }
        stamp += rise;
        inputs++;
        int late = stamp <= hostTick ? 1 : 0;
        lateInputs += late;
        recentLateShare += (late - recentLateShare) / run.tickRate();
        for (int i = 0; i < pilots.size(); i++) {
            StampedInput held = pilots.get(i).held();
            long sample = held.newest() ^ body.getSparseLong();
            if ((sample & ~simulation.input().heldMask()) != 0) {
                throw new MalformedException("input for controls that the game does not have");
            }
            held.add(stamp, sample, hostTick);
        }
    }

    /** Returns false if the pilot's log has no room yet, and the message should be read again later. */
    boolean readAction(ByteReader body) {
        int header = body.skip(ActionDecoder.BLOCK_LENGTH);
        action.wrap(body.buffer(), header, ActionDecoder.BLOCK_LENGTH, ActionDecoder.SCHEMA_VERSION);
        ActionLog log = logOf(action.seat());
        ActionQueue queue = action.isCommand() == 0 ? log.presses : log.commands;
        int expected = queue.number(queue.size());
        if (action.era() != log.era() || action.number() < expected) {
            return true;
        }
        if (action.number() > expected) {
            throw new MalformedException("a press or command out of order");
        }
        int start = body.position();
        if (action.isCommand() == 0) {
            skipPress(body);
        } else {
            skipCommand(body);
        }
        return log.add(queue, body.buffer(), start, body.position() - start, stamp);
    }

    private ActionLog logOf(int seat) {
        for (int i = 0; i < pilots.size(); i++) {
            if (pilots.get(i).seat() == seat) {
                return pilots.get(i).log();
            }
        }
        throw new MalformedException("input for another player's pilot");
    }

    private void skipPress(ByteReader body) {
        long bits = body.getSparseLong();
        if (bits == 0 || (bits & ~simulation.input().pressMask()) != 0) {
            throw new MalformedException("a press that the game does not have");
        }
    }

    // Only the shape is checked here. The rules judge the meaning, on every peer alike.
    private static void skipCommand(ByteReader body) {
        body.getByte();
        int length = body.getVarint();
        if (length < 0 || length > CommandType.MAX_VALUES) {
            throw new MalformedException("a command longer than any can be");
        }
        for (int i = 0; i < length; i++) {
            body.getVarint();
        }
    }

    record RemotePilot(int seat, ActionLog log, StampedInput held) {}
}
