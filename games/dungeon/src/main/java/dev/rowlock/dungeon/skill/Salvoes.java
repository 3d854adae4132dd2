package dev.rowlock.dungeon.skill;

import dev.rowlock.dungeon.arsenal.Arsenal;
import dev.rowlock.dungeon.measure.Scale;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.weapon.Behaviour;
import dev.rowlock.dungeon.weapon.Shots;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;

/** Looses volleys. Their shots hit in the name of the weapon in hand, with its crits, poison and webs. */
record Salvoes(Pilots pilots, Arsenal arsenal, Aiming aiming) {
    void fire(int pilot, Salvo salvo) {
        int range = salvo.weapon().range();
        if (salvo.flight() instanceof Behaviour.Lob) {
            aiming.find(pilot, range);
            range = aiming.distance;
        }
        int count = salvo.volley().shots();
        int fan = Fixed.mulDiv(salvo.volley().fanDegrees(), Fixed.TURN, Fixed.of(360));
        for (int i = 0; i < count; i++) {
            launch(pilot, salvo, pilots.aim[pilot] + fan * (2 * i - (count - 1)) / (2 * count), range);
        }
    }

    private void launch(int pilot, Salvo salvo, int heading, int range) {
        Shots shots = arsenal.shots;
        Behaviour.Flying flight = salvo.flight();
        int damage = Scale.amount(salvo.volley().damage(), pilots.stats.get(pilot, Stat.DAMAGE));
        int shot =
                shots.spawnFor(arsenal.guns.inHand(pilot), pilots.x[pilot], pilots.y[pilot], flight.radius(), damage);
        if (shot != Table.NO_ROW) {
            shots.launch(shot, heading, Ticks.shareOf(flight.speed()), range);
            arsenal.pitch(shot);
            shots.weapon[shot] = salvo.number() + 1;
            shots.pierces[shot] = salvo.weapon().targets() - 1;
            shots.bounces[shot] = flight instanceof Behaviour.Chakram chakram ? chakram.bounces() : 0;
        }
    }
}
