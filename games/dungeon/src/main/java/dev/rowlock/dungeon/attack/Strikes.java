package dev.rowlock.dungeon.attack;

import dev.rowlock.dungeon.combat.Damage;
import dev.rowlock.dungeon.combat.HitListener;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.measure.Scale;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.poison.Poison;
import dev.rowlock.dungeon.tally.Count;
import dev.rowlock.dungeon.tally.Tallies;
import dev.rowlock.dungeon.weapon.Fragment;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.dungeon.weapon.Shots;
import dev.rowlock.dungeon.weapon.WeaponEvents;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.Table;
import java.util.ArrayList;
import java.util.List;

/** What any weapon's hit does: its damage, perhaps critical, a shove, a dose of poison and the children of a split. */
public final class Strikes {
    /** More than any one shot can do, and little enough that no bonus overflows. */
    static final int MAX_AMOUNT = 1 << 25;

    private static final int MAX_SHOVE = Fixed.HALF;
    private static final int SMALL_RADIUS = Fixed.ratio(35, 100);
    private static final int CHILD_ANGLE = Fixed.TURN / 8;

    private final Enemies enemies;
    private final Land land;
    private final Damage damage;
    private final GameEvents events;
    private final Guns guns;
    private final Shots shots;
    private final Poison poison;
    private final WeaponEvents weaponEvents;
    private final Tallies tallies;
    private final RandomStream random;
    private final List<HitListener> listeners = new ArrayList<>();

    /** Works on the given tables. */
    public Strikes(Core core, Guns guns, Shots shots, Poison poison, WeaponEvents weaponEvents, Tallies tallies) {
        enemies = core.enemies;
        land = core.stage.land;
        damage = core.damage;
        events = core.events;
        this.guns = guns;
        this.shots = shots;
        this.poison = poison;
        this.weaponEvents = weaponEvents;
        this.tallies = tallies;
        random = core.rules.state().random("crits");
    }

    /** Tells a listener of every hit, after all else that it does. */
    public void onHit(HitListener listener) {
        listeners.add(listener);
    }

    /** Hits an enemy, unless it has died meanwhile, with an attack that travels along a heading. */
    void land(int gun, int enemy, int amount, int heading, int splits) {
        if (!enemies.isAlive(enemy)) {
            return;
        }
        int pilot = Guns.pilotOf(gun);
        tallies.add(pilot, Count.HITS, 1);
        int dealt = damage.toEnemy(enemy, withBonuses(gun, enemy, amount), pilot);
        int x = enemies.x[enemy] - Polar.x(heading, enemies.radius[enemy]);
        int y = enemies.y[enemy] - Polar.y(heading, enemies.radius[enemy]);
        events.hit.emit(tallies.latestHit(pilot), x, y, pilot, enemies.id[enemy], dealt);
        if (dealt > 0 && enemies.isAlive(enemy)) {
            shove(gun, enemy, amount, heading);
            poison.dose(pilot, enemy, amount, guns.stat(gun, Stat.POISON));
        }
        if (splits > 0) {
            split(gun, enemy, amount, heading, splits - 1);
        }
        for (int i = 0; i < listeners.size(); i++) {
            listeners.get(i).onHit(pilot, enemy, dealt);
        }
    }

    private int withBonuses(int gun, int enemy, int amount) {
        boolean isWounded = enemies.hp[enemy] < enemies.maxHp[enemy] / 2;
        int factor = Fixed.ONE + (isWounded ? guns.stat(gun, Stat.EXECUTION) : 0);
        if (random.chance(critChance(gun))) {
            weaponEvents.critical.emit(tallies.latestHit(Guns.pilotOf(gun)));
            factor = Fixed.mul(factor, guns.stat(gun, Stat.CRIT_DAMAGE));
        }
        return Scale.amount(Math.min(amount, MAX_AMOUNT), factor);
    }

    private int critChance(int gun) {
        int extra = guns.isEmpty(gun) ? 0 : guns.spec(gun).extraCritChance().orElse(0);
        return guns.armoury.spec.critChance() + extra + guns.stat(gun, Stat.CRIT_CHANCE);
    }

    /** A shove grows with the share of a shot that landed, and falls with the body's area. What never walks stays put. */
    private void shove(int gun, int enemy, int amount, int heading) {
        boolean isRooted = enemies.spec(enemy).speed() == 0 && enemies.pilotOf(enemy) == Pilots.NOBODY;
        if (guns.isEmpty(gun) || isRooted) {
            return;
        }
        int slightness = Math.min(Fixed.div(SMALL_RADIUS, enemies.radius[enemy]), Fixed.ONE);
        int tiles = Fixed.mul(guns.spec(gun).knockback(), guns.stat(gun, Stat.KNOCKBACK));
        long distance = (long) Fixed.mul(tiles, Fixed.mul(slightness, slightness)) * amount / guns.damage(gun);
        int step = (int) Math.min(distance / Enemies.SHOVE_REACH_IN_TICKS, MAX_SHOVE);
        enemies.shoveX[enemy] = Fixed.clamp(enemies.shoveX[enemy] + Polar.x(heading, step), -MAX_SHOVE, MAX_SHOVE);
        enemies.shoveY[enemy] = Fixed.clamp(enemies.shoveY[enemy] + Polar.y(heading, step), -MAX_SHOVE, MAX_SHOVE);
    }

    /** Bears two children on the far side of the enemy, 45 degrees to either side. */
    private void split(int gun, int enemy, int amount, int heading, int splitsLeft) {
        Fragment fragment = guns.armoury.spec.splitChild();
        int clearance = enemies.radius[enemy] + fragment.radius();
        int x = enemies.x[enemy] + Polar.x(heading, clearance);
        int y = enemies.y[enemy] + Polar.y(heading, clearance);
        int z = enemies.z[enemy];
        if (!land.sees(enemies.x[enemy], enemies.y[enemy], z, x, y, z)) {
            return;
        }
        for (int side = -1; side <= 1; side += 2) {
            int child = shots.shed(fragment, gun, amount, x, y, z, heading + side * CHILD_ANGLE);
            if (child != Table.NO_ROW) {
                shots.splits[child] = splitsLeft;
                shots.spare(child, enemies.id[enemy]);
            }
        }
    }
}
