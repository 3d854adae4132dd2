package example.skirmish.window;

import dev.rowlock.net.match.LocalPilot;
import dev.rowlock.sim.input.Command;
import example.skirmish.rules.Battle;
import example.skirmish.rules.Units;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.LinkedHashSet;
import java.util.Set;
import javax.swing.SwingUtilities;

/** The units that this player has picked. It is not state: the other peer learns of it only inside an order. */
final class Selection {
    private final Set<Integer> handles = new LinkedHashSet<>();
    private final Rectangle dragged = new Rectangle();
    private Point corner = new Point();

    /** Dragging with the left button selects. The right button orders a march, and with Shift queues it. */
    void take(MouseEvent event, Battle battle, LocalPilot pilot) {
        if (SwingUtilities.isLeftMouseButton(event)) {
            switch (event.getID()) {
                case MouseEvent.MOUSE_PRESSED -> corner = event.getPoint();
                case MouseEvent.MOUSE_DRAGGED -> dragged.setFrameFromDiagonal(corner, event.getPoint());
                default -> selectUpTo(event.getPoint(), battle.units, pilot.seat());
            }
        } else if (SwingUtilities.isRightMouseButton(event) && event.getID() == MouseEvent.MOUSE_PRESSED) {
            Command order = battle.march.newCommand();
            battle.march.aim(order, Pixels.toFixed(event.getX()), Pixels.toFixed(event.getY()), event.isShiftDown());
            handles.forEach(handle -> battle.march.enlist(order, handle));
            pilot.intent().send(order);
        }
    }

    boolean contains(int handle) {
        return handles.contains(handle);
    }

    /** The box being dragged out; empty when there is none. */
    Rectangle dragged() {
        return dragged;
    }

    private void selectUpTo(Point otherCorner, Units units, int pilot) {
        dragged.setFrameFromDiagonal(corner, otherCorner);
        dragged.grow(Painter.UNIT_RADIUS, Painter.UNIT_RADIUS);
        handles.clear();
        for (int slot = 0; slot < units.extent(); slot++) {
            if (units.isOwnedBy(slot, pilot) && dragged.contains(Pixels.of(units.x[slot]), Pixels.of(units.y[slot]))) {
                handles.add(units.handleOf(slot));
            }
        }
        dragged.setSize(0, 0);
    }
}
