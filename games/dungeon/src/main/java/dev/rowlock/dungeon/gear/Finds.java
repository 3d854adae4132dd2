package dev.rowlock.dungeon.gear;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.loot.Ground;
import dev.rowlock.dungeon.loot.Rarity;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.Table;

/** Leaves gear on the floor: by chance where an enemy dies, and for certain where a boss does. */
final class Finds implements Runnable {
    private static final int SCATTER_FROM = Fixed.HALF, SCATTER_TO = Fixed.of(2);

    private final Core core;
    private final Delve delve;
    private final Ground ground;
    private final Forge forge;
    private final RandomStream random;
    private final GearEvents events;

    Finds(Core core, Delve delve, Ground ground, Forge forge, RandomStream random, GearEvents events) {
        this.core = core;
        this.delve = delve;
        this.ground = ground;
        this.forge = forge;
        this.random = random;
        this.events = events;
    }

    @Override
    public void run() {
        for (int kill = 0; kill < core.kills.size(); kill++) {
            int enemy = core.kills.enemy[kill];
            if (core.enemies.boss[enemy] != 0) {
                rewardEveryone(core.enemies.x[enemy], core.enemies.y[enemy]);
            } else if (!core.enemies.isRaised(enemy) && forge.rollDrop(core.stage.lootFactor.get())) {
                leaveByChance(core.enemies.x[enemy], core.enemies.y[enemy]);
            }
        }
    }

    void guarantee(Rarity atLeast, int x, int y, int forPilot) {
        int level = level(forPilot);
        Rarity rarity = forge.rollRarity(level, atLeast);
        int row = ground.guarantee(forge.rollKind(level, rarity), x, y, forPilot);
        finish(row, level, rarity, random.between(SCATTER_FROM, SCATTER_TO));
    }

    private void rewardEveryone(int x, int y) {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (core.pilots.isPresent(pilot)) {
                guarantee(Rarity.RARE, x, y, pilot);
            }
        }
    }

    /** A legendary is too rare to lose to the floor's cap. */
    private void leaveByChance(int x, int y) {
        int level = level(Pilots.NOBODY);
        Rarity rarity = forge.rollRarity(level, Rarity.COMMON);
        int kind = forge.rollKind(level, rarity);
        int row = rarity.isAtLeast(Rarity.LEGENDARY)
                ? ground.guarantee(kind, x, y, Pilots.NOBODY)
                : ground.drop(kind, x, y);
        if (row != Table.NO_ROW) {
            finish(row, level, rarity, SCATTER_FROM);
        }
    }

    private void finish(int row, int level, Rarity rarity, int scatter) {
        forge.finish(ground, row, level, rarity);
        ground.toss(row, random.angle(), scatter);
        events.found.emit(ground.serial[row], ground.x[row], ground.y[row], rarity.number());
    }

    /** The hub has no level, so a reward there is as good as the deepest floor that its pilot has seen. */
    private int level(int forPilot) {
        int deepest = forPilot == Pilots.NOBODY ? 1 : core.pilots.bestDepth[forPilot];
        return core.stage.isHub() ? Fixed.clamp(deepest, 1, delve.spec.maxDepth()) : delve.level();
    }
}
