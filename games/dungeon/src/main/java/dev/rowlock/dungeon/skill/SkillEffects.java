package dev.rowlock.dungeon.skill;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Mode;
import dev.rowlock.dungeon.drone.Drones;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;
import java.util.Optional;

/** Hands each part of a skill to the feature that knows how to do it. */
record SkillEffects(Core core, Salvoes salvoes, Deflection deflection, Drones drones, Loot loot) {
    /** False for a skill whose drone has no room to fly, and for one that is only an item that nobody needs. */
    boolean wouldServe(int pilot, Skill skill) {
        if (skill.drone() != Skill.NONE) {
            return !drones.squadron.isOut(pilot);
        }
        SkillSpec spec = skill.spec();
        if (spec.radius() > 0 || spec.volley().isPresent() || spec.rushSeconds().isPresent()) {
            return true;
        }
        for (int friend = 0; friend < Pilots.SEATS; friend++) {
            if (shares(pilot, friend, skill) && loot.wouldServe(friend, skill.item())) {
                return true;
            }
        }
        return false;
    }

    void start(int pilot, Skill skill) {
        Optional<Integer> rushSeconds = skill.spec().rushSeconds();
        if (rushSeconds.isPresent()) {
            core.pilots.rush(pilot, core.pilots.aim[pilot], Ticks.of(rushSeconds.get()));
        }
        if (skill.drone() != Skill.NONE) {
            drones.deploy(pilot, skill.drone());
        }
        for (int friend = 0; friend < Pilots.SEATS; friend++) {
            if (shares(pilot, friend, skill)) {
                loot.apply(friend, skill.item());
            }
        }
    }

    void pulse(int pilot, Skill skill, int x, int y, int z) {
        SkillSpec spec = skill.spec();
        if (skill.salvo().isPresent()) {
            salvoes.fire(pilot, skill.salvo().get());
        }
        if (spec.blast().isPresent()) {
            spec.blast().get().detonate(core, pilot, x, y, z);
        }
        if (spec.web().isPresent()) {
            drones.web(
                    pilot, x, y, z, spec.web().get().radius(), spec.web().get().slowness());
        }
        if (spec.wardRadius().isPresent()) {
            deflection.stop(pilot, x, y, z, spec.wardRadius().get(), Integer.MAX_VALUE);
        }
    }

    /** Whether a skill's item reaches someone. In the Arena nobody has friends. */
    private boolean shares(int pilot, int friend, Skill skill) {
        Optional<SkillSpec.Gift> gift = skill.spec().item();
        if (gift.isEmpty() || friend == pilot) {
            return gift.isPresent();
        }
        Pilots pilots = core.pilots;
        return core.mode != Mode.ARENA
                && pilots.isAlive(friend)
                && pilots.distanceSquared(friend, pilots.x[pilot], pilots.y[pilot])
                        < Fixed.square(gift.get().partyRadius())
                && core.stage.land.sees(
                        pilots.x[pilot],
                        pilots.y[pilot],
                        pilots.z[pilot],
                        pilots.x[friend],
                        pilots.y[friend],
                        pilots.z[friend]);
    }
}
