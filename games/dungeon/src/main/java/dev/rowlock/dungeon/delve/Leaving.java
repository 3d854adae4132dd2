package dev.rowlock.dungeon.delve;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Whereabouts;
import dev.rowlock.dungeon.pilot.Whereabouts.Status;
import dev.rowlock.sim.input.Press;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.FixedTable;

/** Takes pilots off a floor one by one: those who ask, are away, keep others waiting by standing idle, or die. */
final class Leaving extends FixedTable implements Runnable {
    /** A pilot who stays this near to one spot is idle, even if a stuck key keeps them firing. */
    private static final long IDLE_RADIUS_SQUARED = Fixed.square(Fixed.ONE);

    final int[] idleTicks = integer("idleTicks");

    private final int[] idleX = fixed("idleX"), idleY = fixed("idleY");

    /** 1 if the pilot is leaving only because they are away. */
    private final int[] unwilling = integer("unwilling");

    private final DelveSpec.PartySpec spec;
    private final Stage stage;
    private final Pilots pilots;
    private final Whereabouts whereabouts;
    private final Party party;
    private final Press recall;
    private final DelveEvents events;

    Leaving(Core core, DelveSpec.PartySpec spec, Party party, Press recall, DelveEvents events) {
        super(core.rules.state(), "leaving", Pilots.SEATS);
        this.spec = spec;
        this.party = party;
        this.recall = recall;
        this.events = events;
        stage = core.stage;
        pilots = core.pilots;
        whereabouts = pilots.whereabouts;
    }

    /** Starts a pilot who has just been marked away on the way out. */
    void lose(int pilot) {
        if (!stage.isHub() && !whereabouts.isWatching(pilot) && whereabouts.leavingTicks[pilot] == 0) {
            start(pilot);
            unwilling[pilot] = 1;
        }
    }

    /** Lets a pilot who is back in time stay. */
    void regain(int pilot) {
        if (unwilling[pilot] != 0) {
            whereabouts.leavingTicks[pilot] = 0;
        }
    }

    @Override
    public void run() {
        boolean isAwaited = isAnyoneShutOut();
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            idleTicks[pilot] = isAwaited && isStill(pilot) ? idleTicks[pilot] + 1 : 0;
            if (pilots.isOnStage(pilot)) {
                attend(pilot);
            } else if (whereabouts.of(pilot) == Status.WAITING && recall.wasPressed(pilot)) {
                party.dropIn(pilot);
            }
        }
    }

    private void attend(int pilot) {
        if (stage.isHub()) {
            if (pilots.hp[pilot] == 0) {
                party.comeHome(pilot);
            }
        } else if (pilots.hp[pilot] == 0) {
            whereabouts.set(pilot, Status.FALLEN);
        } else if (whereabouts.leavingTicks[pilot] > 0) {
            goOn(pilot);
        } else if (recall.wasPressed(pilot) || idleTicks[pilot] >= Ticks.of(spec.idleSeconds())) {
            start(pilot);
        }
    }

    private void start(int pilot) {
        whereabouts.leavingTicks[pilot] = Ticks.of(spec.leaveSeconds());
        unwilling[pilot] = 0;
        events.leaving.emit(pilot, pilots.x[pilot], pilots.y[pilot]);
    }

    private void goOn(int pilot) {
        if (--whereabouts.leavingTicks[pilot] == 0) {
            whereabouts.set(pilot, unwilling[pilot] != 0 ? Status.WAITING : Status.ESCAPED);
            events.escaped.emit(pilot, pilots.x[pilot], pilots.y[pilot]);
        }
    }

    private boolean isStill(int pilot) {
        if (pilots.distanceSquared(pilot, idleX[pilot], idleY[pilot]) <= IDLE_RADIUS_SQUARED) {
            return pilots.isAlive(pilot);
        }
        idleX[pilot] = pilots.x[pilot];
        idleY[pilot] = pilots.y[pilot];
        return false;
    }

    private boolean isAnyoneShutOut() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (whereabouts.isWatching(pilot) && whereabouts.of(pilot) != Status.WAITING && pilots.isPresent(pilot)) {
                return true;
            }
        }
        return false;
    }
}
