package dev.rowlock.dungeon.loot;

import dev.rowlock.dungeon.catalog.Lottery;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.Table;
import java.util.Arrays;

/** Leaves items where enemies die: by chance for most, and for certain for a boss. */
final class Spoils implements Runnable {
    private static final int TROPHY_RING = Fixed.ratio(3, 2);
    private static final int BOSS_DROP_RING = Fixed.ratio(3, 4);

    private final Core core;
    private final Ground ground;
    private final LootEvents events;
    private final RandomStream random;
    private final DropTable arenaDrops;
    private final DropTable floorDrops;
    private final int[] bossDrops;
    private final int[] trophyByEnemy;

    Spoils(Core core, LootSpec spec, Items items, Ground ground, LootEvents events) {
        this.core = core;
        this.ground = ground;
        this.events = events;
        random = core.rules.state().random("drops");
        arenaDrops = new DropTable(spec.arenaDrops(), "arenaDrops", items);
        floorDrops = new DropTable(spec.floorDrops(), "floorDrops", items);
        bossDrops = spec.bossDrops().stream()
                .mapToInt(id -> items.resolveConsumable(LootSpec.FILE, "bossDrops", id))
                .toArray();
        trophyByEnemy = new int[core.enemies.kinds.size()];
        Arrays.fill(trophyByEnemy, items.resolveConsumable(LootSpec.FILE, "otherTrophy", spec.otherTrophy()));
        spec.trophies()
                .forEach((boss, item) -> trophyByEnemy[core.enemies.kinds.resolve(LootSpec.FILE, "trophies", boss)] =
                        items.resolveConsumable(LootSpec.FILE, "trophies." + boss, item));
    }

    boolean isTrophy(int itemKind) {
        return Arrays.stream(trophyByEnemy).anyMatch(trophy -> trophy == itemKind);
    }

    @Override
    public void run() {
        for (int kill = 0; kill < core.kills.size(); kill++) {
            int enemy = core.kills.enemy[kill];
            int x = core.enemies.x[enemy];
            int y = core.enemies.y[enemy];
            if (core.enemies.boss[enemy] != 0) {
                leaveHoard(trophyByEnemy[core.enemies.kind[enemy]], x, y);
            } else if (!core.enemies.isRaised(enemy)) {
                roll(x, y);
            }
        }
    }

    private void roll(int x, int y) {
        DropTable table = core.stage.kind() == Stage.Kind.ARENA ? arenaDrops : floorDrops;
        int chance = Math.min(Fixed.mul(table.chance, core.stage.lootFactor.get()), Fixed.ONE);
        if (random.chance(chance)) {
            int row = ground.drop(Lottery.draw(random, table.weights), x, y);
            if (row != Table.NO_ROW) {
                announce(row);
            }
        }
    }

    private void leaveHoard(int trophy, int x, int y) {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (core.pilots.isPresent(pilot)) {
                int row = ground.guarantee(trophy, x, y, pilot);
                ground.toss(row, Fixed.TURN * pilot / Pilots.SEATS, TROPHY_RING);
                announce(row);
            }
        }
        for (int i = 0; i < bossDrops.length; i++) {
            int row = ground.guarantee(bossDrops[i], x, y, Pilots.NOBODY);
            ground.toss(row, Fixed.QUARTER_TURN + Fixed.TURN * i / bossDrops.length, BOSS_DROP_RING);
            announce(row);
        }
    }

    private void announce(int row) {
        events.appeared.emit(ground.serial[row], ground.x[row], ground.y[row], ground.kind[row]);
    }

    /** Odds with a weight for every kind of item. */
    private static final class DropTable {
        final int chance;
        final int[] weights;

        DropTable(LootSpec.Odds odds, String place, Items items) {
            chance = odds.chance();
            weights = new int[items.kinds.size()];
            odds.weights()
                    .forEach((id, weight) ->
                            weights[items.resolveConsumable(LootSpec.FILE, place + ".weights", id)] = weight);
        }
    }
}
