package dev.rowlock.dungeon.happening;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Stance;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.floor.Rooms;
import dev.rowlock.dungeon.foes.Foes;
import dev.rowlock.dungeon.gear.Gear;
import dev.rowlock.dungeon.loot.Rarity;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pet.Pets;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Global;
import dev.rowlock.sim.state.Globals;
import dev.rowlock.sim.state.Table;
import java.util.function.Supplier;

/** The floor's loot goblin, if it has one. */
public final class Goblin extends Globals {
    private static final int ZIG_TICKS = 3 * Enemies.THINK_EVERY_TICKS;
    private static final int ZIG = Fixed.TURN / 9;

    /** The goblin, whose id is the source, was first hit, got away, or was killed. */
    public final EventType bolted, escaped, slain;

    private final Global enemyId = integer("enemyId");
    private final Global ticksLeft = integer("ticksLeft");
    private final Global refuge = integer("refuge");

    private final Core core;
    private final Enemies enemies;
    private final Foes foes;
    private final Rooms rooms;
    private final Gear gear;
    private final Pets pets;
    private final Supplier<HappeningSpec.Event.Goblin> spec;

    Goblin(Core core, Foes foes, Rooms rooms, Gear gear, Pets pets, Supplier<HappeningSpec.Event.Goblin> spec) {
        super(core.rules.state(), "goblin");
        this.core = core;
        this.foes = foes;
        this.rooms = rooms;
        this.gear = gear;
        this.pets = pets;
        this.spec = spec;
        enemies = core.enemies;
        bolted = GameEvents.located(core.rules, "goblinBolted");
        escaped = GameEvents.located(core.rules, "goblinEscaped");
        slain = GameEvents.located(core.rules, "goblinSlain");
    }

    /** Its row among the enemies, or {@link Table#NO_ROW}. */
    public int row() {
        return enemyId.get() == 0 ? Table.NO_ROW : enemies.rowOf(enemyId.get());
    }

    /** How long until it escapes; 0 unless it is on the run. */
    public int ticksLeft() {
        return ticksLeft.get();
    }

    private int fullTicks() {
        return Ticks.of(spec.get().fleeSeconds());
    }

    /** Whether it has stopped to gloat before it escapes. */
    public boolean isTaunting() {
        return ticksLeft.get() > 0 && ticksLeft.get() <= Ticks.of(spec.get().tauntSeconds());
    }

    void seat(int kind, int x, int y) {
        int enemy = foes.spawn(kind, x, y);
        if (enemy != Table.NO_ROW) {
            enemies.setStance(enemy, Stance.DORMANT);
            enemyId.set(enemies.id[enemy]);
        }
    }

    void forget() {
        enemyId.set(0);
        ticksLeft.set(0);
        refuge.set(Rooms.LAIR);
    }

    void startle(int pilot, int enemy, int damage) {
        if (enemies.id[enemy] == enemyId.get() && ticksLeft.get() == 0) {
            ticksLeft.set(fullTicks());
            foes.minds.vigil.rouse(enemy);
            enemies.setStance(enemy, Stance.FLEE);
            bolted.emit(enemies.id[enemy], enemies.x[enemy], enemies.y[enemy]);
        }
    }

    /** Steers an enemy and returns true, if it is the goblin. */
    boolean steer(int enemy) {
        if (enemies.id[enemy] != enemyId.get()) {
            return false;
        }
        enemies.setStance(enemy, ticksLeft.get() == 0 ? Stance.DORMANT : Stance.FLEE);
        if (ticksLeft.get() == 0 || isTaunting()) {
            foes.minds.walking.stand(enemy);
        } else {
            run(enemy);
        }
        return true;
    }

    void payIfSlain() {
        int enemy = core.kills.size() == 0 ? Table.NO_ROW : row();
        if (enemy != Table.NO_ROW && !enemies.isAlive(enemy)) {
            spec.get().prize().pay(gear, enemies.x[enemy], enemies.y[enemy]);
            pets.leaveMiniOf(enemy);
            slain.emit(enemies.id[enemy], enemies.x[enemy], enemies.y[enemy]);
            forget();
        }
    }

    /** It removes an enemy, so it runs after the burial. */
    void countDown() {
        if (ticksLeft.get() == 0) {
            return;
        }
        ticksLeft.add(-1);
        int enemy = row();
        if (enemy == Table.NO_ROW) {
            forget();
        } else if (ticksLeft.get() == 0) {
            escaped.emit(enemies.id[enemy], enemies.x[enemy], enemies.y[enemy]);
            enemies.remove(enemy);
            forget();
        } else if (isTaunting()) {
            foes.minds.walking.stand(enemy);
        } else if ((fullTicks() - ticksLeft.get()) % Ticks.of(spec.get().shedSeconds()) == 0) {
            gear.drop(Rarity.COMMON, enemies.x[enemy], enemies.y[enemy], Pilots.NOBODY);
        }
    }

    private void run(int enemy) {
        int here = rooms.at(enemies.x[enemy], enemies.y[enemy]);
        if (refuge.get() == Rooms.LAIR || refuge.get() == here) {
            refuge.set(chooseRefuge(enemy, here));
        }
        foes.minds.routes.headFor(enemy, rooms.centreX(refuge.get()), rooms.centreY(refuge.get()));
        zigzag(enemy);
    }

    /** A room that is near, and that lies away from its pursuer. It never leads the party to the boss. */
    private int chooseRefuge(int enemy, int here) {
        int best = Rooms.LAIR + 1;
        long bestScore = Long.MIN_VALUE;
        for (int room = Rooms.LAIR + 1; room < rooms.size(); room++) {
            int x = rooms.centreX(room);
            int y = rooms.centreY(room);
            long score = 9L * Fixed.length(x - enemies.quarryX[enemy], y - enemies.quarryY[enemy])
                    - 10L * Fixed.length(x - enemies.x[enemy], y - enemies.y[enemy]);
            if (room != here && score > bestScore) {
                best = room;
                bestScore = score;
            }
        }
        return best;
    }

    /** Swings its move to one side and then the other, where there is room to. */
    private void zigzag(int enemy) {
        int side = ticksLeft.get() / ZIG_TICKS % 2 == 0 ? 1 : -1;
        int heading = Fixed.atan2(enemies.vy[enemy], enemies.vx[enemy]) + side * ZIG;
        int stride = Fixed.length(enemies.vx[enemy], enemies.vy[enemy]);
        int dx = Polar.x(heading, stride);
        int dy = Polar.y(heading, stride);
        int ticks = Enemies.THINK_EVERY_TICKS;
        if (core.stage.map.isClear(enemies.x[enemy], enemies.y[enemy], dx * ticks, dy * ticks, enemies.radius[enemy])) {
            enemies.vx[enemy] = dx;
            enemies.vy[enemy] = dy;
        }
    }
}
