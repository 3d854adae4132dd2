package dev.rowlock.dungeon.boss;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.enemy.BossSpec;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Mark;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.mind.Quarry;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.math.Fixed;

/** Notes when a boss is first seen, takes it through its phases, and announces its death. */
public final class Phases implements Runnable {
    private static final int PAUSE_TICKS = 3 * Ticks.PER_SECOND / 2;

    /** A pilot's sight reaches past the edge of the screen. */
    private static final int ON_SCREEN_RANGE = Fixed.of(10);

    /** A boss, whose id is the source, entered its next phase. */
    public final EventType changed;

    private final Core core;
    private final Enemies enemies;
    private final Quarry quarry;

    /** Declares its event. */
    public Phases(Core core, Quarry quarry) {
        this.core = core;
        this.quarry = quarry;
        enemies = core.enemies;
        changed = GameEvents.located(core.rules, "bossPhase")
                .enumerated("kind", enemies.kinds.ids())
                .integer("phase");
    }

    @Override
    public void run() {
        int tick = core.rules.tick();
        for (int enemy = Enemies.firstThinker(tick); enemy < enemies.size(); enemy += Enemies.THINK_EVERY_TICKS) {
            if (enemies.boss[enemy] != 0 && !enemies.is(enemy, Mark.SEEN)) {
                int range = Math.min(core.pilots.spec.sightRange(), ON_SCREEN_RANGE);
                boolean isFogless = core.stage.kind() == Stage.Kind.ARENA;
                enemies.mark(enemy, Mark.SEEN, isFogless || quarry.seesAnyPilot(enemy, range));
            }
            BossSpec boss = enemies.breed(enemy).boss;
            if (boss != null && enemies.isAlive(enemy)) {
                advance(enemy, boss.phaseAt(enemies.hp[enemy], enemies.maxHp[enemy]));
            }
        }
        for (int kill = 0; kill < core.kills.size(); kill++) {
            int enemy = core.kills.enemy[kill];
            if (enemies.boss[enemy] != 0) {
                core.events.bossSlain.emit(enemies.id[enemy], enemies.x[enemy], enemies.y[enemy], enemies.kind[enemy]);
            }
        }
    }

    private void advance(int enemy, int phase) {
        if (phase > enemies.phase[enemy]) {
            enemies.phase[enemy] = phase;
            enemies.armour[enemy] = enemies.form(enemy).armour();
            enemies.volley[enemy] = 0;
            enemies.cooldownTicks[enemy] = PAUSE_TICKS;
            enemies.strikeTick[enemy] = core.rules.tick() + PAUSE_TICKS;
            changed.emit(enemies.id[enemy], enemies.x[enemy], enemies.y[enemy], enemies.kind[enemy], phase);
        }
    }
}
