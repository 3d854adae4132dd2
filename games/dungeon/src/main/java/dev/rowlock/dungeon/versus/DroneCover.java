package dev.rowlock.dungeon.versus;

import dev.rowlock.dungeon.drone.Drones;
import dev.rowlock.dungeon.drone.Squadron;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.weapon.Behaviour;
import dev.rowlock.dungeon.weapon.Shots;
import dev.rowlock.sim.space.Sweep;

/** Has each drone stop rivals' shots, as it does enemies' bullets. Shells fly over it. */
record DroneCover(Land land, Drones drones, Shots shots) implements Runnable {
    @Override
    public void run() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (drones.squadron.isOut(pilot)) {
                stopShots(drones.squadron, pilot);
            }
        }
    }

    private void stopShots(Squadron squadron, int pilot) {
        int hitsBefore = squadron.hitsLeft[pilot];
        for (int shot = shots.size() - 1; shot >= 0 && squadron.hitsLeft[pilot] > 0; shot--) {
            if (shots.pilot[shot] != pilot && isAboutToMeet(shot, squadron.x[pilot], squadron.y[pilot])) {
                shots.remove(shot);
                squadron.hitsLeft[pilot]--;
            }
        }
        if (squadron.hitsLeft[pilot] < hitsBefore) {
            drones.events.struck.emit(pilot, squadron.x[pilot], squadron.y[pilot]);
        }
    }

    private boolean isAboutToMeet(int shot, int x, int y) {
        int radii = drones.radius + shots.radius[shot];
        return !(shots.behaviour(shot) instanceof Behaviour.Lob)
                && land.meetsGround(shots.z[shot], x, y)
                && Sweep.circle(shots.x[shot], shots.y[shot], shots.vx[shot], shots.vy[shot], x, y, radii)
                        != Sweep.MISS;
    }
}
