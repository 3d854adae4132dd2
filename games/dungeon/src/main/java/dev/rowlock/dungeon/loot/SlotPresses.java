package dev.rowlock.dungeon.loot;

import dev.rowlock.dungeon.loot.LootEvents.Balk;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.input.Press;
import dev.rowlock.sim.state.Table;
import java.util.List;
import java.util.function.IntConsumer;

/** Uses and drops what pilots have in their slots. A press that can do nothing costs nothing. */
record SlotPresses(
        Pilots pilots,
        Press use,
        Press drop,
        Pack slots,
        Ground ground,
        ItemEffects effects,
        LootEvents events,
        List<IntConsumer> refusalListeners)
        implements Runnable {
    @Override
    public void run() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (use.wasPressed(pilot) && canHandle(pilot, use.argument(pilot))) {
                use(pilot, slots.row(pilot, use.argument(pilot)));
            }
            if (drop.wasPressed(pilot) && canHandle(pilot, drop.argument(pilot))) {
                drop(pilot, slots.row(pilot, drop.argument(pilot)));
            }
        }
    }

    private boolean canHandle(int pilot, int slot) {
        if (!pilots.isAlive(pilot)) {
            return false;
        }
        if (pilots.conditions.stunnedTicks[pilot] > 0) {
            balk(pilot, Balk.STUNNED);
        } else if (!slots.holds(slots.row(pilot, slot))) {
            balk(pilot, Balk.EMPTY);
        } else {
            return true;
        }
        return false;
    }

    private void use(int pilot, int row) {
        if (effects.wouldServe(pilot, effects.items().spec(slots, row))) {
            events.used.emit(pilot, pilots.x[pilot], pilots.y[pilot], slots.kind[row]);
            effects.consume(pilot, slots, row);
        } else {
            balk(pilot, Balk.NEEDLESS);
        }
    }

    private void drop(int pilot, int row) {
        int kind = slots.kind[row];
        if (ground.putDown(pilot, slots, row, pilots.x[pilot], pilots.y[pilot]) != Table.NO_ROW) {
            events.dropped.emit(pilot, pilots.x[pilot], pilots.y[pilot], kind);
        } else {
            balk(pilot, Balk.FLOOR_FULL);
        }
    }

    @SuppressWarnings("EnumOrdinal") // The event's labels were declared in this order.
    private void balk(int pilot, Balk reason) {
        events.balked.emit(pilot, reason.ordinal());
        for (int i = 0; i < refusalListeners.size(); i++) {
            refusalListeners.get(i).accept(pilot);
        }
    }
}
