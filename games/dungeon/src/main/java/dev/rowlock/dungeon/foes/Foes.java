package dev.rowlock.dungeon.foes;

import dev.rowlock.dungeon.affliction.Afflictions;
import dev.rowlock.dungeon.barrage.BulletFlight;
import dev.rowlock.dungeon.barrage.Bullets;
import dev.rowlock.dungeon.barrage.EnemyFire;
import dev.rowlock.dungeon.barrage.StrikeLanding;
import dev.rowlock.dungeon.barrage.StrikeMarking;
import dev.rowlock.dungeon.barrage.Strikes;
import dev.rowlock.dungeon.boss.Blinks;
import dev.rowlock.dungeon.boss.BossMovement;
import dev.rowlock.dungeon.boss.Personalities;
import dev.rowlock.dungeon.boss.Phases;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Phase;
import dev.rowlock.dungeon.core.Schedule;
import dev.rowlock.dungeon.enemy.EnemySpec;
import dev.rowlock.dungeon.mind.EnemyMovement;
import dev.rowlock.dungeon.mind.Minds;
import dev.rowlock.dungeon.role.Duties;
import dev.rowlock.dungeon.role.Remains;
import dev.rowlock.dungeon.role.RoleGuard;
import dev.rowlock.sim.Tunable;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;
import java.util.List;

/** Enemies' minds and attacks. */
public final class Foes {
    /** The content that it reads. */
    public static final List<String> FILES = List.of(EnemySpec.FILE);

    private static final int HARD_FACTOR = Fixed.ratio(3, 2);

    /** What enemies have fired. */
    public final Bullets bullets;
    /** What they have marked on the ground. */
    public final Strikes strikes;
    /** How they mark it. */
    public final StrikeMarking strikeMarking;
    /** What their hits do beside damage. */
    public final Afflictions afflictions;
    /** How they decide, and where another feature can step in. */
    public final Minds minds;
    /** What the dead leave. */
    public final Remains remains;
    /** What roles do. */
    public final Duties duties;
    /** Where enemies are about to appear. */
    public final Blinks blinks;
    /** How far bosses have been driven. */
    public final Phases phases;
    /** Bosses' habits. */
    public final Personalities personalities;

    private final Core core;
    private final Tunable hardTuning;

    /** Declares the feature. */
    public Foes(Core core) {
        this.core = core;
        FairWarning.require(core.enemies, core.pilots.spec);
        bullets = new Bullets(core.rules.state());
        strikes = new Strikes(core.rules);
        afflictions = new Afflictions(core.rules, core.pilots);
        hardTuning = core.rules.tunable("hardTuning", false);
        minds = new Minds(core);
        strikeMarking = new StrikeMarking(core, minds.quarry, strikes, afflictions);
        remains = new Remains(core, minds.vigil, this::spawn);
        duties = new Duties(core, minds, remains.corpses, this::spawn);
        blinks = new Blinks(core.rules, core.enemies);
        phases = new Phases(core, minds.quarry);
        personalities = new Personalities(core, minds, blinks);

        minds.override(new BossMovement(core.enemies, core.stage, minds));
        core.damage.guardEnemies(new RoleGuard(core.enemies));
        core.stage.onLeave(bullets::clear);
        core.stage.onLeave(strikes::clear);
        core.stage.onLeave(remains.corpses::clear);
        core.stage.onLeave(blinks::clear);
        schedule(core.schedule);
    }

    /** Adds an enemy, as strong as the stage calls for, and returns its row or {@link Table#NO_ROW}. */
    public int spawn(int kind, int x, int y) {
        return spawn(kind, x, y, core.stage.healthFactor.get());
    }

    /** Adds a boss with its kind's health times a factor, and returns its row or {@link Table#NO_ROW}. */
    public int spawnBoss(int kind, int x, int y, int healthFactor) {
        int boss = spawn(kind, x, y, healthFactor);
        if (boss != Table.NO_ROW) {
            core.enemies.boss[boss] = 1;
        }
        return boss;
    }

    /** How far an idle enemy of a kind notices a pilot from in this place, in tiles, if no wall is between them. */
    public int noticeRange(int kind) {
        return minds.vigil.noticeRange(kind);
    }

    private int spawn(int kind, int x, int y, int healthFactor) {
        int hardness = hardTuning.isOn() ? HARD_FACTOR : Fixed.ONE;
        int enemy = core.enemies.spawn(kind, x, y, Fixed.mul(healthFactor, hardness));
        if (enemy != Table.NO_ROW) {
            core.enemies.z[enemy] = core.stage.land.groundAt(x, y);
            core.enemies.power[enemy] = Fixed.mul(core.stage.damageFactor.get(), hardness);
        }
        return enemy;
    }

    private void schedule(Schedule schedule) {
        schedule.add(Phase.ENEMIES_MOVE, "enemyMinds", minds);
        schedule.add(Phase.ENEMIES_MOVE, "bossPersonalities", personalities);
        schedule.add(Phase.ENEMIES_MOVE, "enemyMovement", new EnemyMovement(core, minds));
        schedule.add(Phase.ENEMIES_MOVE, "blinks", blinks::countDown);
        schedule.add(Phase.ENEMY_ATTACKS, "enemyDuties", duties);
        schedule.add(Phase.ENEMY_ATTACKS, "enemyFire", new EnemyFire(core, minds.quarry, bullets, afflictions));
        schedule.add(Phase.ENEMY_ATTACKS, "bulletFlight", new BulletFlight(core, bullets, afflictions));
        schedule.add(Phase.ENEMY_ATTACKS, "strikeLanding", new StrikeLanding(core, strikes, afflictions));
        schedule.add(Phase.ENEMY_ATTACKS, "strikeMarking", strikeMarking);
        schedule.add(Phase.AFTERMATH, "bossPhases", phases);
        schedule.add(Phase.AFTERMATH, "remains", remains);
    }
}
