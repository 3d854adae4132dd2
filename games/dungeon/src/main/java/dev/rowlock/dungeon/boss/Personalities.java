package dev.rowlock.dungeon.boss;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.emitter.Warning;
import dev.rowlock.dungeon.enemy.BossSpec;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.mind.Minds;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.TileMap;
import dev.rowlock.sim.state.RandomStream;

/** Gives each boss its habit, in its turn to think. */
public final class Personalities implements Runnable {
    private static final int PLACES_TRIED = 6;
    private static final int AIMED_AT_WITHIN = Fixed.angleOfDegrees(Fixed.of(10));

    /** A boss, whose id is the source, leapt. */
    public final EventType leapt;

    private final Core core;
    private final Enemies enemies;
    private final Minds minds;
    private final Blinks blinks;
    private final RandomStream random;

    /** Declares its event, and the random stream for places to appear at. */
    public Personalities(Core core, Minds minds, Blinks blinks) {
        this.core = core;
        this.minds = minds;
        this.blinks = blinks;
        enemies = core.enemies;
        leapt = GameEvents.located(core.rules, "bossLeapt");
        random = core.rules.state().random("blinks");
    }

    @Override
    public void run() {
        int tick = core.rules.tick();
        for (int enemy = Enemies.firstThinker(tick); enemy < enemies.size(); enemy += Enemies.THINK_EVERY_TICKS) {
            BossSpec boss = enemies.breed(enemy).boss;
            if (boss != null && tick >= enemies.habitTick[enemy] && enemies.canAct(enemy)) {
                act(enemy, boss.personality());
            }
        }
    }

    /** Announces a blink to a place with room, in sight of an enemy's quarry. Returns false if it finds none. */
    public boolean blinkNearQuarry(int enemy, int distance) {
        TileMap map = core.stage.map;
        for (int attempt = 0; attempt < PLACES_TRIED; attempt++) {
            int heading = random.angle();
            int x = enemies.quarryX[enemy] + Polar.x(heading, distance);
            int y = enemies.quarryY[enemy] + Polar.y(heading, distance);
            if (minds.lair.admits(enemy, x, y)
                    && map.fits(x, y, enemies.radius[enemy])
                    && map.lineOfSight(x, y, enemies.quarryX[enemy], enemies.quarryY[enemy])) {
                blinks.announce(enemy, x, y);
                return true;
            }
        }
        return false;
    }

    private void act(int enemy, BossSpec.Personality personality) {
        boolean sees = minds.quarry.isSighted(enemy);
        if (personality instanceof BossSpec.Personality.Berserker berserker) {
            int lost = enemies.maxHp[enemy] - enemies.hp[enemy];
            enemies.pace[enemy] = Fixed.ONE + Fixed.mulDiv(berserker.fury(), lost, enemies.maxHp[enemy]);
        } else if (personality instanceof BossSpec.Personality.Kiter kiter) {
            if (sees && minds.quarry.isWithin(enemy, kiter.distance())) {
                leap(enemy, minds.steering.wayOut(enemy), kiter.leap(), kiter.restSeconds());
            }
        } else if (personality instanceof BossSpec.Personality.Duellist duellist) {
            if (sees && isAimedAt(enemy)) {
                leap(enemy, minds.steering.wayRound(enemy), duellist.leap(), duellist.restSeconds());
                enemies.cooldownTicks[enemy] = Math.min(enemies.cooldownTicks[enemy], Warning.TICKS);
            }
        } else if (personality instanceof BossSpec.Personality.Teleporter teleporter) {
            if (blinkNearQuarry(enemy, teleporter.distance())) {
                rest(enemy, teleporter.restSeconds());
            }
        }
    }

    private boolean isAimedAt(int enemy) {
        int pilot = enemies.target[enemy];
        int fromPilot = Fixed.HALF_TURN + enemies.bearing(enemy, core.pilots.x[pilot], core.pilots.y[pilot]);
        return Math.abs(Fixed.angleDifference(core.pilots.aim[pilot], fromPilot)) <= AIMED_AT_WITHIN;
    }

    private void leap(int enemy, int heading, int distance, int restSeconds) {
        enemies.shoveX[enemy] = Polar.x(heading, distance / Enemies.SHOVE_REACH_IN_TICKS);
        enemies.shoveY[enemy] = Polar.y(heading, distance / Enemies.SHOVE_REACH_IN_TICKS);
        rest(enemy, restSeconds);
        leapt.emit(enemies.id[enemy], enemies.x[enemy], enemies.y[enemy]);
    }

    private void rest(int enemy, int seconds) {
        enemies.habitTick[enemy] = core.rules.tick() + Ticks.of(seconds);
    }
}
