package dev.rowlock.dungeon.pilot;

import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.math.Fixed;

/** Turns, walks and dashes the pilots. */
public record PilotMovement(Pilots pilots, Controls controls, Land land, GameEvents events) implements Runnable {
    @Override
    public void run() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.isAlive(pilot)) {
                move(pilot, controls.moveX.get(pilot), controls.moveY.get(pilot));
            }
        }
    }

    private void move(int pilot, int stickX, int stickY) {
        pilots.aim[pilot] = controls.aim.get(pilot);
        pilots.dashCooldownTicks[pilot] = Ticks.countDown(pilots.dashCooldownTicks[pilot]);
        if (!pilots.conditions.canMove(pilot)) {
            pilots.dashTicks[pilot] = 0;
            return;
        }
        int tilt = Math.min(Fixed.length(stickX, stickY), Fixed.ONE);
        int heading = tilt == 0 ? pilots.aim[pilot] : Fixed.atan2(stickY, stickX);
        if (controls.dash.wasPressed(pilot) && pilots.dashCooldownTicks[pilot] == 0) {
            startDash(pilot, heading);
        }
        if (pilots.dashTicks[pilot] > 0) {
            pilots.dashTicks[pilot]--;
            step(
                    pilot,
                    pilots.dashHeading[pilot],
                    Ticks.shareOf(pilots.spec.dash().speed()));
        } else {
            step(pilot, heading, Fixed.mul(pilots.stride(pilot), tilt));
        }
    }

    private void startDash(int pilot, int heading) {
        pilots.rush(pilot, heading, Ticks.of(pilots.spec.dash().seconds()));
        pilots.dashCooldownTicks[pilot] = Ticks.of(pilots.spec.dash().cooldownSeconds());
        events.dash.emit(pilot, pilots.x[pilot], pilots.y[pilot], pilots.dashHeading[pilot]);
    }

    private void step(int pilot, int heading, int distance) {
        int dx = Polar.x(heading, distance);
        int dy = Polar.y(heading, distance);
        pilots.slide(pilot, dx, dy, land);
    }
}
