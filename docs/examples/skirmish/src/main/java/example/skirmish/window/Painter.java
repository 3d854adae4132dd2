package example.skirmish.window;

import dev.rowlock.net.match.Match;
import dev.rowlock.sim.event.Events;
import example.skirmish.rules.Battle;
import example.skirmish.rules.Units;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Draws a battle straight from its tables and events. */
final class Painter {
    static final int UNIT_RADIUS = 7;
    static final int WIDTH = Pixels.of(Battle.WIDTH), HEIGHT = Pixels.of(Battle.HEIGHT);
    private static final Color GROUND = new Color(0x1E2A22), ROUTE = new Color(0x47604F);
    private static final List<Color> ARMIES = List.of(new Color(0x4FC3F7), new Color(0xFF8A65));
    private static final int TRACER_TICKS = 2;

    private final Selection selection;
    private final Deque<Tracer> tracers = new ArrayDeque<>();

    Painter(Selection selection) {
        this.selection = selection;
    }

    void paint(Graphics2D graphics, Match<Battle> match) {
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setColor(GROUND);
        graphics.fillRect(0, 0, WIDTH, HEIGHT);
        Battle battle = match.world();
        for (int slot = 0; slot < battle.units.extent(); slot++) {
            if (battle.units.isLive(slot)) {
                paintUnit(graphics, battle.units, slot, match.interpolation());
            }
        }
        traceShots(battle, match.events(), match.shown().tick());
        graphics.setColor(Color.WHITE);
        tracers.forEach(tracer -> graphics.draw(tracer.line()));
        if (!selection.dragged().isEmpty()) {
            graphics.draw(selection.dragged());
        }
        graphics.drawString("Kills " + battle.kills(0) + " : " + battle.kills(1), 12, 20);
        graphics.drawString("Drag to select, right-click to march, hold Shift to queue", 12, HEIGHT - 12);
    }

    private void paintUnit(Graphics2D graphics, Units units, int slot, double interpolation) {
        int x = Pixels.between(units.lastX[slot], units.x[slot], interpolation);
        int y = Pixels.between(units.lastY[slot], units.y[slot], interpolation);
        boolean isSelected = selection.contains(units.handleOf(slot));
        if (isSelected) {
            paintRoute(graphics, units, slot, x, y);
        }
        int left = x - UNIT_RADIUS, top = y - UNIT_RADIUS, size = 2 * UNIT_RADIUS;
        graphics.setColor(ARMIES.get(units.owner[slot]));
        graphics.fillArc(left, top, size, size, 90, 360 * units.hp[slot] / Units.FULL_HP);
        if (isSelected) {
            graphics.setColor(Color.WHITE);
        }
        graphics.drawOval(left, top, size, size);
    }

    private static void paintRoute(Graphics2D graphics, Units units, int slot, int x, int y) {
        var route = new Path2D.Float();
        route.moveTo(x, y);
        for (int order = 0; order < units.goalsX.size(slot); order++) {
            route.lineTo(Pixels.of(units.goalsX.get(slot, order)), Pixels.of(units.goalsY.get(slot, order)));
        }
        graphics.setColor(ROUTE);
        graphics.draw(route);
    }

    // Events last for one poll, so whatever should be seen for longer is remembered here.
    private void traceShots(Battle battle, Events events, int tick) {
        tracers.removeIf(tracer -> tick - tracer.tick() >= TRACER_TICKS);
        for (int event = 0; event < events.size(); event++) {
            if (events.type(event) == battle.shot) {
                var line = new Line2D.Float(
                        Pixels.of(events.value(event, 0)),
                        Pixels.of(events.value(event, 1)),
                        Pixels.of(events.value(event, 2)),
                        Pixels.of(events.value(event, 3)));
                tracers.add(new Tracer(line, tick));
            }
        }
    }

    private record Tracer(Line2D line, int tick) {}
}
