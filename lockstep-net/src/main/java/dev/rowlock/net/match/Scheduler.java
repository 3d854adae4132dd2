package dev.rowlock.net.match;

import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.net.wire.CommandCodec;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Row;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** Decides what goes into each row. It takes what has arrived and never waits for anyone. */
final class Scheduler {
    // A pilot may send about 120 small commands a second, or twenty orders of 500 units.
    private static final int COMMAND_BYTES_PER_SECOND = 64 * 1024;
    private static final int BYTES_CHARGED_PER_COMMAND = 512;
    private static final int MAX_SAVED_BYTES = 16 * 1024;

    private final Simulation<?> simulation;
    private final @Nullable Seat[] seats = new Seat[Row.MAX_PILOTS];
    private final ActionQueue hostCommands;
    private final CommandEncoder encoder = new CommandEncoder();

    /** Those that are present, or will be once the rows already decided are applied. */
    private int seatsInPlay;

    private int seatsLeaving;
    private int firstSeat;

    Scheduler(Simulation<?> simulation) {
        this.simulation = simulation;
        hostCommands = new ActionQueue(Limits.hostQueueBytes(simulation), 0);
        seatsInPlay = Seats.where(simulation.roster()::isPresent);
    }

    /** Joins a pilot in the next row unless already there, and from then on takes their actions, and their held input by tick. */
    void seat(int pilot, long identity, String name, ActionLog log, IntToLongFunction heldInput) {
        int bit = 1 << pilot;
        if (((seatsInPlay | seatsLeaving) & bit) == 0) {
            issue(simulation.matchCommands().join(pilot, identity, name));
        }
        seatsInPlay |= bit;
        seatsLeaving &= ~bit;
        seats[pilot] = new Seat(pilot, log, heldInput);
    }

    /** Marks every other pilot away. This is the one path for quitting, crashing, being kicked and losing the link. */
    void keepOnly(int attendedSeats) {
        for (int gone = seatsInPlay & ~attendedSeats; gone != 0; gone &= gone - 1) {
            seats[Integer.numberOfTrailingZeros(gone)] = null;
        }
        seatsLeaving |= seatsInPlay & ~attendedSeats;
        seatsInPlay &= attendedSeats;
    }

    boolean issue(Command command) {
        ByteWriter bytes = encoder.encode(command);
        return hostCommands.add(bytes.buffer(), 0, bytes.length(), 0, 0);
    }

    /** Fills an empty row. The logs keep their entries until the row is applied. */
    void fill(Row row, int nextTick) {
        addHostCommands(row);
        // Turns rotate, so that one pilot's big orders cannot always fill the row first.
        firstSeat = (firstSeat + 1) % seats.length;
        for (int i = 0; i < seats.length; i++) {
            Seat seat = seats[(firstSeat + i) % seats.length];
            if (seat != null) {
                seat.contributeTo(row, nextTick);
            }
        }
    }

    private void addHostCommands(Row row) {
        while (hostCommands.size() > 0 && CommandCodec.decode(hostCommands.payload(0), Command.HOST, row.commands())) {
            hostCommands.acknowledge(1);
        }
        while (seatsLeaving != 0) {
            int pilot = Integer.numberOfTrailingZeros(seatsLeaving);
            if (!row.commands().add(simulation.matchCommands().leave(pilot), Command.HOST)) {
                return;
            }
            seatsLeaving &= ~(1 << pilot);
        }
    }

    private final class Seat {
        final int pilot;
        final ActionLog log;
        final IntToLongFunction heldInput;
        int allowanceBytes = MAX_SAVED_BYTES;

        Seat(int pilot, ActionLog log, IntToLongFunction heldInput) {
            this.pilot = pilot;
            this.log = log;
            this.heldInput = heldInput;
        }

        void contributeTo(Row row, int nextTick) {
            int earned = COMMAND_BYTES_PER_SECOND / simulation.game().tickRate();
            allowanceBytes = Math.min(MAX_SAVED_BYTES, allowanceBytes + earned);
            int commandsTaken = 0;
            while (isCommandDue(commandsTaken, row, nextTick) && addCommand(commandsTaken, row)) {
                commandsTaken++;
            }
            if (row.isTick()) {
                boolean pressIsDue = log.presses.size() > 0
                        && log.presses.stamp(0) <= nextTick
                        && !log.isCommandNext(commandsTaken, 0);
                long press = pressIsDue ? log.presses.payload(0).getSparseLong() : 0;
                row.setInput(pilot, heldInput.applyAsLong(nextTick) | press);
            }
        }

        // No tick comes in a hold, so there a command waits neither for its stamp nor for a press.
        private boolean isCommandDue(int position, Row row, int nextTick) {
            return row.isTick()
                    ? log.isCommandNext(position, 0) && log.commands.stamp(position) <= nextTick
                    : position < log.commands.size();
        }

        private boolean addCommand(int position, Row row) {
            ByteReader payload = log.commands.payload(position);
            int cost = BYTES_CHARGED_PER_COMMAND + payload.remaining();
            if (allowanceBytes <= 0 || !CommandCodec.decode(payload, pilot, row.commands())) {
                return false;
            }
            allowanceBytes -= cost;
            return true;
        }
    }
}
