package dev.rowlock.dungeon.arsenal;

import dev.rowlock.dungeon.BotMatch;
import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.tally.Count;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.math.Fixed;
import java.util.function.ObjIntConsumer;

/** What a lone bot does with one outfit in fights of fixed length, on each of the seeds from 1 up. */
final class Trials {
    private static final int CROWD_TICKS = 20 * Ticks.PER_SECOND;
    private static final int PINNED_TICKS = 10 * Ticks.PER_SECOND;
    private static final int DUEL_TICKS = 20 * Ticks.PER_SECOND;
    private static final int CROWD_HEALTH_FACTOR = Fixed.of(2);

    /** The pilot cannot die or grow, and has no skill, drone or pickup to help. Each enemy that dies is replaced. */
    static final Content CROWD = new Edit(Sandbox.BUILT_IN)
            .set("pilot.json", "/health", "100000")
            .set("pilot.json", "/experienceForLevels", "[1000000000]")
            .set("items.json", "/arenaDrops/chance", "0")
            .set("drones.json", "/drones/decoy", "{'chargeSeconds': 600, 'seconds': 0.5, 'hits': 1, 'lureRange': 0.5}")
            .set("upgrades.json", "/upgrades/blank", "{'weight': 1, 'botRating': 0}")
            .set("weapons.json", "/crystals/chance", "0")
            .set("weapons.json", "/crystals/nukeChance", "0")
            .set("survival.json", "/warmUpSeconds", "0")
            .set("survival.json", "/spawnDistance", "9")
            .set("survival.json", "/maxEnemies", "24")
            .set("survival.json", "/waves", """
                    [{'enemiesPerSecond': 30, 'enemies':
                      {'drone': 6, 'stinger': 3, 'gunner': 3, 'harrier': 2, 'lancer': 2, 'pulsar': 1, 'spinner': 1}}]
                    """)
            .content();

    private static final Content DUEL = new Edit(CROWD)
            .set("survival.json", "/arena/pillarChance", "0")
            .set("survival.json", "/waves", "[{'enemiesPerSecond': 0, 'enemies': {'drone': 1}}]")
            .content();

    final double[] crowdDamage;
    final double[] duelDamage;

    /** In the crowd, net of healing, as a share of full health. Only healing and armour stand out from a dodger's luck. */
    final double[] lostDodging, lostPinned;

    /** The outfit is given the number of the run, from 0. */
    Trials(int runs, ObjIntConsumer<Arsenal> outfit) {
        crowdDamage = new double[runs];
        duelDamage = new double[runs];
        lostDodging = new double[runs];
        lostPinned = new double[runs];
        for (int run = 0; run < runs; run++) {
            BotMatch crowd = start(CROWD, outfit, run);
            crowd.world.stage().healthFactor.set(CROWD_HEALTH_FACTOR);
            lostDodging[run] = fightCrowd(crowd, CROWD_TICKS, false);
            crowdDamage[run] = damageDealt(crowd);
            lostPinned[run] = fightCrowd(crowd, PINNED_TICKS, true);
            BotMatch duel = start(DUEL, outfit, run);
            fightDuel(duel);
            duelDamage[run] = damageDealt(duel);
        }
    }

    private static BotMatch start(Content content, ObjIntConsumer<Arsenal> outfit, int run) {
        var match = new BotMatch(content, run + 1, 1);
        outfit.accept(match.world.arsenal(), run);
        return match;
    }

    /** Returns the share of health lost. The pilot starts with room to heal. */
    private static double fightCrowd(BotMatch match, int ticks, boolean isPinned) {
        Pilots pilots = match.world.pilots();
        int x = pilots.x[0];
        int y = pilots.y[0];
        int hpBefore = pilots.maxHp(0) / 10 * 9;
        pilots.hp[0] = hpBefore;
        for (int tick = 0; tick < ticks; tick++) {
            if (isPinned) {
                pilots.x[0] = x;
                pilots.y[0] = y;
            }
            stepWithoutSkills(match);
        }
        return (double) (hpBefore - pilots.hp[0]) / pilots.maxHp(0);
    }

    /** The foe is a gunner as large as a boss. It cannot die, and is below half health for half of the time. */
    private static void fightDuel(BotMatch match) {
        Enemies enemies = match.world.enemies();
        Pilots pilots = match.world.pilots();
        int gunner = enemies.kinds.ids().indexOf("gunner");
        int foe = enemies.spawn(gunner, pilots.x[0] + Fixed.of(7), pilots.y[0], Fixed.ONE);
        enemies.radius[foe] = Fixed.ONE;
        enemies.maxHp[foe] = 1_000_000;
        for (int tick = 0; tick < DUEL_TICKS; tick++) {
            enemies.hp[foe] = enemies.maxHp[foe] / (tick < DUEL_TICKS / 2 ? 1 : 3);
            stepWithoutSkills(match);
        }
    }

    private static void stepWithoutSkills(BotMatch match) {
        match.world.classes().vocations.energy[0] = 0;
        match.step();
    }

    private static double damageDealt(BotMatch match) {
        return (double) match.world.arsenal().tallies.ofRun(0, Count.DAMAGE);
    }
}
