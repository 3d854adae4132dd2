package dev.rowlock.dungeon.role;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Mark;
import dev.rowlock.dungeon.enemy.Role;
import dev.rowlock.dungeon.enemy.Stance;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.measure.Scale;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.mind.Minds;
import dev.rowlock.sim.Derived;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;

/** Has healers heal, summoners raise and routers run, each in its turn to think. */
public final class Duties implements Runnable {
    private static final int MAX_PATIENTS = 64;

    /** A healer, whose id is the source, mended the enemy at the second place. */
    public final EventType mended;
    /** A summoner, whose id is the source, raised the corpse at the second place. */
    public final EventType raised;
    /** A router, whose id is the source, broke. */
    public final EventType routed;

    private final Core core;
    private final Enemies enemies;
    private final Minds minds;
    private final Corpses corpses;
    private final Nursery nursery;

    @Derived
    private final int[] patients = new int[MAX_PATIENTS];

    /** Declares its events. */
    public Duties(Core core, Minds minds, Corpses corpses, Nursery nursery) {
        this.core = core;
        this.minds = minds;
        this.corpses = corpses;
        this.nursery = nursery;
        enemies = core.enemies;
        mended = GameEvents.located(core.rules, "enemyMended").fixed("toX").fixed("toY");
        raised = GameEvents.located(core.rules, "enemyRaised").fixed("toX").fixed("toY");
        routed = GameEvents.located(core.rules, "enemyRouted");
    }

    @Override
    public void run() {
        int tick = core.rules.tick();
        for (int enemy = Enemies.firstThinker(tick); enemy < enemies.size(); enemy += Enemies.THINK_EVERY_TICKS) {
            Role role = enemies.breed(enemy).role;
            if (role instanceof Role.Dummy) {
                enemies.hp[enemy] = enemies.maxHp[enemy];
            } else if (role != null && tick >= enemies.roleTick[enemy] && enemies.canAct(enemy)) {
                perform(enemy, role);
            }
        }
    }

    private void perform(int enemy, Role role) {
        if (role instanceof Role.Healer healer) {
            heal(enemy, healer);
        } else if (role instanceof Role.Summoner summoner) {
            raise(enemy, summoner);
        } else if (role instanceof Role.Router router) {
            rout(enemy, router);
        }
    }

    private void heal(int enemy, Role.Healer healer) {
        int worst = Table.NO_ROW;
        int leastShare = Fixed.ONE;
        int count = core.enemyGrid.overlapping(enemies.x[enemy], enemies.y[enemy], healer.range(), patients);
        for (int i = 0; i < count; i++) {
            int other = patients[i];
            int share = Fixed.div(enemies.hp[other], enemies.maxHp[other]);
            if (share < leastShare
                    && other != enemy
                    && enemies.isAlive(other)
                    && enemies.boss[other] == 0
                    && minds.quarry.sees(enemy, enemies.x[other], enemies.y[other], enemies.z[other], healer.range())) {
                leastShare = share;
                worst = other;
            }
        }
        if (worst != Table.NO_ROW) {
            int lost = enemies.maxHp[worst] - enemies.hp[worst];
            enemies.hp[worst] += Math.min(Scale.amount(enemies.maxHp[worst], healer.share()), lost);
            finish(enemy, mended, worst, healer.restSeconds());
        }
    }

    private void raise(int enemy, Role.Summoner summoner) {
        int corpse = nearestCorpse(enemy, summoner.range());
        int risen = corpse == Table.NO_ROW
                ? Table.NO_ROW
                : nursery.spawn(corpses.kind[corpse], corpses.x[corpse], corpses.y[corpse]);
        if (risen != Table.NO_ROW) {
            enemies.rises[risen] = corpses.rises[corpse] + 1;
            enemies.setStance(risen, Stance.CHASE);
            corpses.remove(corpse);
            finish(enemy, raised, risen, summoner.restSeconds());
        }
    }

    private int nearestCorpse(int enemy, int range) {
        int nearest = Table.NO_ROW;
        long least = Long.MAX_VALUE;
        for (int corpse = 0; corpse < corpses.size(); corpse++) {
            long distance = enemies.distanceSquared(enemy, corpses.x[corpse], corpses.y[corpse]);
            int z = core.stage.land.groundAt(corpses.x[corpse], corpses.y[corpse]);
            if (distance < least && minds.quarry.sees(enemy, corpses.x[corpse], corpses.y[corpse], z, range)) {
                least = distance;
                nearest = corpse;
            }
        }
        return nearest;
    }

    private void finish(int enemy, EventType deed, int other, int restSeconds) {
        enemies.roleTick[enemy] = core.rules.tick() + Ticks.of(restSeconds);
        deed.emit(enemies.id[enemy], enemies.x[enemy], enemies.y[enemy], enemies.x[other], enemies.y[other]);
    }

    private void rout(int enemy, Role.Router router) {
        if (!enemies.is(enemy, Mark.ROUTED)
                && enemies.hp[enemy] <= Fixed.mul(enemies.maxHp[enemy], router.healthShare())) {
            enemies.mark(enemy, Mark.ROUTED, true);
            minds.impose(enemy, Stance.FLEE, Ticks.of(router.fleeSeconds()));
            routed.emit(enemies.id[enemy], enemies.x[enemy], enemies.y[enemy]);
        }
        if (enemies.stance(enemy) == Stance.FLEE) {
            minds.vigil.raiseAlarm(enemy);
        }
    }
}
