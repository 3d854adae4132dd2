package dev.rowlock.dungeon.mind;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.EnemySpec;
import dev.rowlock.dungeon.enemy.Mark;
import dev.rowlock.dungeon.enemy.Stance;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.math.Fixed;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Has each enemy think in its turn: wake, choose a quarry, choose a stance and set off. */
public final class Minds implements Runnable {
    /** What enemies go for. */
    public final Quarry quarry;
    /** What wakes them. */
    public final Vigil vigil;
    /** How they set off and stop. */
    public final Walking walking;
    /** How they get round walls. */
    public final Routes routes;
    /** Where bosses may go. */
    public final Lair lair;
    /** How a stance becomes a move. */
    public final Steering steering;

    private final Rules rules;
    private final Enemies enemies;
    private final Slots slots;
    private final Tactics tactics;
    private final List<IntPredicate> overrides = new ArrayList<>();

    /** Declares the flow field and the event of waking. */
    public Minds(Core core) {
        rules = core.rules;
        enemies = core.enemies;
        quarry = new Quarry(core);
        walking = new Walking(enemies, core.stage.land);
        routes = new Routes(core, walking);
        vigil = new Vigil(core, quarry, routes);
        lair = new Lair(core.stage, enemies);
        slots = new Slots(rules, enemies);
        steering = new Steering(enemies, core.stage.land, walking, routes, lair, slots);
        tactics = new Tactics(enemies, core.pilots, quarry, slots);
    }

    /** Offers each hunter that thinks to another mind first, which returns whether it has steered that row. */
    public void override(IntPredicate mind) {
        overrides.add(mind);
    }

    /** Keeps an enemy in a stance for a while, whatever its tactic. */
    public void impose(int enemy, Stance stance, int ticks) {
        enemies.setStance(enemy, stance);
        enemies.stanceEndTick[enemy] = rules.tick() + ticks;
    }

    @Override
    public void run() {
        int first = Enemies.firstThinker(rules.tick());
        if (first == 0) {
            routes.latchGoals();
        }
        routes.update();
        slots.beginTick();
        for (int enemy = first; enemy < enemies.size(); enemy += Enemies.THINK_EVERY_TICKS) {
            if (enemies.isAlive(enemy) && vigil.keep(enemy)) {
                think(enemy);
            }
        }
    }

    private void think(int enemy) {
        if (!quarry.choose(enemy) || vigil.givesUp(enemy)) {
            enemies.target[enemy] = Pilots.NOBODY;
            enemies.slot[enemy] = 0;
            impose(enemy, Stance.IDLE, 0);
            walking.stand(enemy);
            return;
        }
        boolean sees = enemies.target[enemy] != Pilots.NOBODY;
        if (sees) {
            open(enemy);
        } else {
            enemies.slot[enemy] = 0;
        }
        decide(enemy, sees);
        boolean watches = sees && enemies.stance(enemy) != Stance.FLEE;
        int gaze = watches ? quarry.bearing(enemy) : Fixed.atan2(enemies.vy[enemy], enemies.vx[enemy]);
        enemies.gaze[enemy] = Fixed.wrapAngle(gaze);
    }

    private void open(int enemy) {
        Optional<EnemySpec.Opener> opener = enemies.spec(enemy).opener();
        if (!enemies.is(enemy, Mark.OPENED) && opener.isPresent() && !isImposed(enemy)) {
            impose(enemy, opener.get().stance(), Ticks.of(opener.get().seconds()));
        }
        enemies.mark(enemy, Mark.OPENED, true);
    }

    private void decide(int enemy, boolean sees) {
        if (isImposed(enemy) && (sees || enemies.stance(enemy) == Stance.FLEE)) {
            steering.adopt(enemy, enemies.stance(enemy));
            return;
        }
        for (int i = 0; i < overrides.size(); i++) {
            if (overrides.get(i).test(enemy)) {
                return;
            }
        }
        steering.adopt(enemy, sees ? tactics.choose(enemy) : Stance.CHASE);
    }

    private boolean isImposed(int enemy) {
        return rules.tick() < enemies.stanceEndTick[enemy];
    }
}
