package dev.rowlock.dungeon.happening;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.emitter.Warning;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.foes.Foes;
import dev.rowlock.dungeon.gear.Gear;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.site.Touch;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.ColumnType;
import dev.rowlock.sim.state.DenseTable;
import dev.rowlock.sim.state.RowLists;
import java.util.function.Supplier;

/** The floor's altar, if it has one that has yet to pay. */
public final class Altars extends DenseTable {
    /** How near a pilot must come to wake it, and how far from it its guards appear, in tiles. */
    public static final int REACH = Fixed.ONE, RING = Fixed.of(4);

    /** How long the ring is marked before a wave appears on it. */
    public static final int CALL_TICKS = 2 * Warning.TICKS;

    private static final int MAX_GUARDS = 12;

    /** Where it stands, in tiles. */
    public final int[] x = fixed("x"), y = fixed("y");

    /** The wave that it has called, from 1; 0 until it is touched. */
    public final int[] wave = integer("wave");

    /** The wait until that wave appears, or 0 once it has. */
    public final int[] callTicks = integer("callTicks");

    /** It called the wave whose number is the source, or paid after it. */
    public final EventType called, paid;

    private final int[] guardKind;
    private final RowLists guardIds = list("guardIds", ColumnType.INTEGER, MAX_GUARDS);
    private final Core core;
    private final Foes foes;
    private final Gear gear;
    private final Supplier<HappeningSpec.Event.Altar> spec;

    Altars(Core core, Foes foes, Gear gear, Supplier<HappeningSpec.Event.Altar> spec) {
        super(core.rules.state(), "altars", 1);
        this.core = core;
        this.foes = foes;
        this.gear = gear;
        this.spec = spec;
        guardKind = enumerated("guardKind", core.enemies.kinds.ids());
        called = GameEvents.located(core.rules, "altarCalled");
        paid = GameEvents.located(core.rules, "altarPaid");
    }

    /** How many waves it calls in all. Ask only while there is an altar. */
    public int waves() {
        return spec.get().waves();
    }

    void raise(int kind, int atX, int atY) {
        int altar = add();
        guardKind[altar] = kind;
        x[altar] = atX;
        y[altar] = atY;
    }

    void tend() {
        for (int altar = size() - 1; altar >= 0; altar--) {
            if (callTicks[altar] > 0) {
                if (--callTicks[altar] == 0) {
                    summon(altar);
                }
            } else if (wave[altar] == 0 ? Touch.anyoneReaches(core, x[altar], y[altar], REACH) : isUnguarded(altar)) {
                advance(altar);
            }
        }
    }

    private boolean isUnguarded(int altar) {
        for (int i = 0; i < guardIds.size(altar); i++) {
            if (core.enemies.rowOf(guardIds.get(altar, i)) != NO_ROW) {
                return false;
            }
        }
        return true;
    }

    private void advance(int altar) {
        if (wave[altar] < waves()) {
            callTicks[altar] = CALL_TICKS;
            called.emit(++wave[altar], x[altar], y[altar]);
        } else {
            spec.get().prize().pay(gear, x[altar], y[altar]);
            paid.emit(wave[altar], x[altar], y[altar]);
            remove(altar);
        }
    }

    private void summon(int altar) {
        int guards = spec.get().guards();
        guardIds.clear(altar);
        for (int i = 0; i < guards; i++) {
            int heading = Fixed.TURN * (2 * i + wave[altar]) / (2 * guards);
            int distance = RING;
            while (distance > 0 && !hasRoom(altar, Polar.x(heading, distance), Polar.y(heading, distance))) {
                distance -= Fixed.HALF;
            }
            int guard = foes.spawn(
                    guardKind[altar], x[altar] + Polar.x(heading, distance), y[altar] + Polar.y(heading, distance));
            if (guard != NO_ROW) {
                foes.minds.vigil.rouse(guard);
                guardIds.add(altar, core.enemies.id[guard]);
            }
        }
    }

    private boolean hasRoom(int altar, int dx, int dy) {
        return core.stage.map.lineOfSight(x[altar], y[altar], x[altar] + dx, y[altar] + dy)
                && core.stage.land.hasRoom(
                        x[altar] + dx,
                        y[altar] + dy,
                        core.enemies.kinds.get(guardKind[altar]).radius());
    }
}
