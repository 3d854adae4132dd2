package dev.rowlock.dungeon.barrage;

import dev.rowlock.dungeon.affliction.Afflictions;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.emitter.Strike;
import dev.rowlock.dungeon.enemy.Breed;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Stance;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.measure.Scale;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.mind.Quarry;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.Table;

/** Marks the next strike of each enemy that is ready and has its quarry in sight and within its emitters' reach. */
public final class StrikeMarking implements Runnable {
    private static final int LINE_STEP_TICKS = 5;

    private final Core core;
    private final Enemies enemies;
    private final Quarry quarry;
    private final Strikes strikes;
    private final Afflictions afflictions;
    private final RandomStream random;

    /** Declares the random stream that scatters discs. */
    public StrikeMarking(Core core, Quarry quarry, Strikes strikes, Afflictions afflictions) {
        this.core = core;
        this.quarry = quarry;
        this.strikes = strikes;
        this.afflictions = afflictions;
        enemies = core.enemies;
        random = core.rules.state().random("strikes");
    }

    @Override
    public void run() {
        int tick = core.rules.tick();
        for (int enemy = Enemies.firstThinker(tick); enemy < enemies.size(); enemy += Enemies.THINK_EVERY_TICKS) {
            if (quarry.isSighted(enemy) && tick >= enemies.strikeTick[enemy] && isReady(enemy)) {
                Strike strike = enemies.form(enemy).strike().orElseThrow();
                enemies.strikeTick[enemy] = tick + Fixed.div(Ticks.of(strike.restSeconds()), enemies.pace[enemy]);
                layOut(enemy, strike, quarry.x(enemy), quarry.y(enemy));
                strikes.marked.emit(enemies.id[enemy], quarry.x(enemy), quarry.y(enemy));
            }
        }
    }

    private boolean isReady(int enemy) {
        Breed.Form form = enemies.form(enemy);
        return form.strike().isPresent()
                && enemies.canAct(enemy)
                && enemies.stance(enemy) != Stance.FLEE
                && quarry.isWithin(enemy, form.routine().reach());
    }

    /** Marks a strike's discs about a point, on the storey of an enemy's quarry and with that enemy's power. */
    public void layOut(int enemy, Strike strike, int x, int y) {
        int aim = enemies.bearing(enemy, x, y);
        int spacing = strike.spacing();
        for (int disc = 0; disc < strike.discs(); disc++) {
            switch (strike.layout()) {
                case SCATTER ->
                    mark(enemy, strike, x, y, random.angle(), disc == 0 ? 0 : random.between(spacing / 2, spacing), 0);
                case RING -> mark(enemy, strike, x, y, aim + Fixed.TURN * disc / strike.discs(), spacing, 0);
                case LINE -> {
                    int distance = enemies.radius[enemy] + spacing / 2 + spacing * disc;
                    mark(enemy, strike, enemies.x[enemy], enemies.y[enemy], aim, distance, disc * LINE_STEP_TICKS);
                }
            }
        }
    }

    /** Marks one disc at a distance from a point, unless a wall is in between. */
    private void mark(int enemy, Strike strike, int fromX, int fromY, int heading, int distance, int delayTicks) {
        int x = fromX + Polar.x(heading, distance);
        int y = fromY + Polar.y(heading, distance);
        int row = core.stage.map.lineOfSight(fromX, fromY, x, y) ? strikes.add() : Table.NO_ROW;
        if (row == Table.NO_ROW) {
            return;
        }
        strikes.x[row] = x;
        strikes.y[row] = y;
        strikes.z[row] = core.stage.land.footing(x, y, enemies.quarryZ[enemy]);
        strikes.radius[row] = strike.radius();
        strikes.warningTicks[row] = Ticks.of(strike.warningSeconds()) + delayTicks;
        strikes.ticksLeft[row] = strikes.warningTicks[row];
        strikes.damage[row] = Scale.amount(strike.damage(), enemies.power[enemy]);
        if (strike.inflicts().isPresent()) {
            strikes.affliction[row] = afflictions.carriedBy(strike.inflicts().get());
            strikes.afflictionTicks[row] = strike.inflicts().get().ticks();
        }
    }
}
