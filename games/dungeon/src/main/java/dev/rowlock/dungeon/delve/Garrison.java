package dev.rowlock.dungeon.delve;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Troop;
import dev.rowlock.dungeon.floor.Floor;
import dev.rowlock.dungeon.floor.Lair;
import dev.rowlock.dungeon.floor.Rooms;
import dev.rowlock.dungeon.foes.Foes;
import dev.rowlock.dungeon.measure.Factors;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.Table;

/** Fills a new floor with enemies, none of which can see the entrance. */
final class Garrison {
    private final GarrisonSpec spec;
    private final Floor floor;
    private final Foes foes;
    private final Stage stage;
    private final Enemies enemies;
    private final DepthLottery kinds;
    private final RandomStream random;

    Garrison(Core core, Foes foes, Floor floor, GarrisonSpec spec) {
        this.spec = spec;
        this.floor = floor;
        this.foes = foes;
        stage = core.stage;
        enemies = core.enemies;
        kinds = new DepthLottery(
                spec.enemies(), id -> Troop.resolve(core.enemies, DelveSpec.FILE, "garrison.enemies." + id, id));
        random = core.rules.state().random("garrison");
    }

    /** Sets how strong the floor's enemies are, and posts them. */
    void muster(DelveSpec.Dungeon dungeon, DelveSpec.Difficulty difficulty, int bossKind, int pilots) {
        int deeper = stage.depth.get() - 1;
        int healthFactor = Factors.compound(Factors.rising(spec.healthPerDepth(), deeper), dungeon.healthFactor());
        stage.healthFactor.set(Factors.compound(healthFactor, difficulty.healthFactor()));
        stage.damageFactor.set(
                Factors.compound(Factors.rising(spec.damagePerDepth(), deeper), difficulty.damageFactor()));
        foes.spawnBoss(
                bossKind,
                floor.markX(dungeon.lair(), Lair.BOSS),
                floor.markY(dungeon.lair(), Lair.BOSS),
                Factors.compound(stage.healthFactor.get(), Factors.rising(spec.bossHealthPerExtraPilot(), pilots - 1)));
        for (int leg = 0; leg < floor.legs.size(); leg++) {
            if (random.chance(spec.ambushChance())) {
                layAmbush(leg);
            }
        }
        int perRoom = Factors.compound(
                spec.perRoom() + spec.perRoomPerDepth() * deeper,
                Factors.rising(spec.enemiesPerExtraPilot(), pilots - 1));
        int share = vacancies() / (floor.rooms.size() - 2);
        for (int room = Rooms.LAIR + 1; room < floor.rooms.size(); room++) {
            if (room != floor.entrance.get() && perRoom > 0) {
                fill(room, Math.min(Fixed.round(perRoom + random.between(-Fixed.ONE, Fixed.ONE)), share));
            }
        }
    }

    private void fill(int room, int count) {
        for (int i = 0; i < count; i++) {
            int kind = kinds.draw(random, stage.depth.get());
            int spot = floor.claimSpot(room, enemies.kinds.get(kind).radius());
            if (spot != Floor.NO_SPOT) {
                int enemy = foes.spawn(kind, Floor.spotX(spot), Floor.spotY(spot));
                if (enemy != Table.NO_ROW) {
                    enemies.z[enemy] = floor.topOf(spot);
                }
            }
        }
    }

    /** They wait at the bend that ends the leg, spread as far as its walls allow. */
    private void layAmbush(int leg) {
        int bendX = Fixed.of(floor.legs.toX[leg]);
        int bendY = Fixed.of(floor.legs.toY[leg]);
        int count = random.between(spec.minAmbush(), spec.maxAmbush());
        if (count > vacancies() || floor.overlooksEntrance(bendX, bendY)) {
            return;
        }
        for (int i = 0; i < count; i++) {
            int kind = kinds.draw(random, stage.depth.get());
            int slack =
                    Fixed.HALF * floor.legs.width[leg] - enemies.kinds.get(kind).radius();
            int x = bendX + Polar.x(Fixed.TURN * i / count, slack);
            int y = bendY + Polar.y(Fixed.TURN * i / count, slack);
            boolean isFit = stage.map.fits(x, y, enemies.kinds.get(kind).radius()) && !floor.overlooksEntrance(x, y);
            foes.spawn(kind, isFit ? x : bendX, isFit ? y : bendY);
        }
    }

    private int vacancies() {
        return Math.max(spec.maxEnemies() - (enemies.size() - 1), 0);
    }
}
