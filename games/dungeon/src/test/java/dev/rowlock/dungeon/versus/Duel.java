package dev.rowlock.dungeon.versus;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.weapon.Armoury;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.sim.content.Content;
import java.util.Arrays;

/** A match of Arena whose fight has begun, with everyone out of grace. */
final class Duel {
    /** The built-in map and rules, without crits or sparring. */
    static final Content STEADY = new Edit(Sandbox.BUILT_IN)
            .set("weapons.json", "/critChance", "0")
            .set("weapons.json", "/weapons/dagger/extraCritChance", "0")
            .set("arena.json", "/sparring/atOnce", "0")
            .set("arena.json", "/countdownSeconds", "1")
            .content();

    final Sandbox box;
    final Versus versus;
    final Pilots pilots;

    /** The first two stand two tiles apart on open ground, and the first aims at the second. */
    Duel(Content content, int pilotCount) {
        box = Sandbox.arena(content, 1, pilotCount);
        versus = box.world.versus().orElseThrow();
        pilots = box.pilots;
        box.tickUntil(versus.round::isFight);
        faceOff();
    }

    Duel() {
        this(STEADY, 2);
    }

    static Content with(String pointer, String value) {
        return new Edit(STEADY).set("arena.json", pointer, value).content();
    }

    void faceOff() {
        place(0, 7.5, 15.5, 0);
        place(1, 9.5, 15.5, 0);
        Arrays.fill(pilots.graceTicks, 0);
        box.tick(1);
    }

    void place(int pilot, double x, double y, double z) {
        pilots.place(pilot, Sandbox.fixed(x), Sandbox.fixed(y), Sandbox.fixed(z));
    }

    void arm(String weapon) {
        Guns guns = box.world.arsenal().guns;
        guns.equip(0, guns.armoury.weapons.resolve("test", "", weapon), Armoury.NONE);
    }

    /** Has the first pilot fire one round, and waits for it to land. */
    void shoot() {
        box.fireOnce(0);
        box.tickUntil(() -> box.shots.size() == 0);
    }

    int lost(int pilot) {
        return pilots.maxHp(pilot) - pilots.hp[pilot];
    }

    /** Waits until the victim can be hurt, and hits them with a shot of the attacker's. */
    void hit(int attacker, int victim, int damage) {
        box.tickUntil(() -> box.world.core().damage.reaches(victim));
        int shot = box.shots.spawnFor(Guns.of(attacker, 0), pilots.x[victim], pilots.y[victim], 1, damage);
        box.shots.z[shot] = pilots.z[victim];
        box.tick(1);
    }

    void frag(int killer, int victim) {
        hit(killer, victim, 10_000);
    }

    /** Kills a pilot as lava would. */
    void burn(int pilot) {
        box.world.core().damage.toPilot(pilot, 10_000);
        box.tick(1);
    }
}
