package dev.rowlock.golden;

import dev.rowlock.golden.Script.Act;
import dev.rowlock.golden.Script.Incident;
import dev.rowlock.golden.Script.Style;
import dev.rowlock.sim.Hold;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.Tunable;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.input.Row;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;

/** A player for each seat and a stand-in for the host, who write the rows of one simulation as it goes. */
final class Cast {
    private static final int PAUSE_ROWS = 5;
    private static final int HOLD_TIMEOUT_ROWS = 20;
    private static final int HOST_COMMAND_EVERY_SECONDS = 10;

    private final Simulation<?> simulation;
    private final SplittableRandom random;
    private final CommandForge hostCommands;
    private final List<Seat> seats = new ArrayList<>();
    private final Queue<Runnable> cues = new ArrayDeque<>();
    private final Row row = new Row();
    private int rowsHeld;

    /** Everyone steers until told otherwise, and nobody has joined who is not in the simulation already. */
    Cast(Simulation<?> simulation, SplittableRandom random) {
        this.simulation = simulation;
        this.random = random;
        hostCommands = new CommandForge(simulation, CommandType.Sender.HOST, random);
        for (int pilot = 0; pilot < simulation.game().maxPilots(); pilot++) {
            seats.add(new Seat(pilot));
        }
    }

    /** Has the first so many pilots join in the next row. */
    void seat(int pilots, Style style) {
        for (Seat seat : seats.subList(0, pilots)) {
            cues.add(() -> seat.begin(style, Incident.NONE));
        }
    }

    /** Starts an act in the next row. */
    void cue(Act act) {
        cues.add(() -> seats.get(act.pilot()).begin(act.style(), act.incident()));
    }

    /** Has the host issue a command in the next row. */
    void cue(Command command) {
        cues.add(() -> issue(command));
    }

    /** The row that follows from the simulation's present state. The next call reuses it. */
    Row nextRow() {
        if (simulation.isHolding()) {
            row.resetAsHold();
        } else {
            row.resetAsTick();
        }
        while (!cues.isEmpty()) {
            cues.remove().run();
        }
        actAsHost();
        seats.forEach(Seat::play);
        return row;
    }

    private void actAsHost() {
        rowsHeld = row.isTick() ? 0 : rowsHeld + 1;
        Hold hold = simulation.hold();
        if (simulation.isPaused() && rowsHeld % PAUSE_ROWS == 0) {
            issue(simulation.matchCommands().resume());
        } else if (hold != null && rowsHeld % HOLD_TIMEOUT_ROWS == 0) {
            issue(hold.onTimeout());
        } else if (Luck.oneIn(
                random, HOST_COMMAND_EVERY_SECONDS * simulation.game().tickRate())) {
            hostCommands.next().ifPresent(this::issue);
            tuneSomething();
        }
    }

    private void tuneSomething() {
        List<Tunable> tunables = simulation.tunables().all();
        if (!tunables.isEmpty()) {
            Tunable tunable = Luck.pick(random, tunables);
            int value = (int) random.nextLong(tunable.min(), tunable.max() + 1L);
            issue(simulation.tunables().command(tunable.name(), value));
        }
    }

    private void issue(Command command) {
        row.commands().add(command, Command.HOST);
    }

    private final class Seat implements Intent.Actions {
        private final int pilot;
        private final Player player;
        private final Intent intent = new Intent(this);
        private final Queue<Long> presses = new ArrayDeque<>();
        private long identity;

        Seat(int pilot) {
            this.pilot = pilot;
            player = new Player(simulation, pilot, random.split());
        }

        void begin(Style style, Incident incident) {
            player.takeUp(style);
            if (!simulation.roster().isPresent(pilot)) {
                // Half of those who take an empty seat are the pilot who left it.
                identity = identity != 0 && random.nextBoolean() ? identity : random.nextLong();
                issue(simulation.matchCommands().join(pilot, identity, "Pilot " + (pilot + 1)));
            } else if (incident == Incident.PAUSE) {
                send(simulation.matchCommands().pause());
            } else if (incident == Incident.LEAVE && simulation.roster().presentCount() > 1) {
                issue(simulation.matchCommands().leave(pilot));
            }
        }

        void play() {
            if (simulation.roster().isPresent(pilot)) {
                player.play(intent);
                if (row.isTick()) {
                    row.setInput(pilot, intent.heldBits() | (presses.isEmpty() ? 0 : presses.remove()));
                }
            }
        }

        @Override
        public boolean press(long bits) {
            return row.isTick() && presses.add(bits);
        }

        @Override
        public boolean send(Command command) {
            return row.commands().add(command, pilot);
        }
    }
}
