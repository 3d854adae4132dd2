package dev.rowlock.dungeon.weapon;

import dev.rowlock.dungeon.combat.Projectiles;
import dev.rowlock.dungeon.measure.Scale;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.ColumnType;
import dev.rowlock.sim.state.RowLists;
import dev.rowlock.sim.state.State;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every pilot's shot in flight. A new one is plain: it flies straight, and is spent on the first thing that it hits. */
public final class Shots extends Projectiles {
    /** The {@link #weapon} of a shot that is plain, whatever fired it. */
    public static final int PLAIN = 0;

    private static final int CAPACITY = 4096;

    /** A shot remembers every enemy that it can pass through, so that in a pile it hits none twice. */
    private static final int REMEMBERED_HITS =
            WeaponSpec.MAX_TARGETS_IN_FLIGHT + Fixed.floor(Stat.PIERCE.bounded(Integer.MAX_VALUE));

    /** Who fired it, and from which slot. */
    public final int[] pilot = integer("pilot"), slot = integer("slot");
    /** The number of the weapon whose behaviour it has, plus one; or {@link #PLAIN}. */
    public final int[] weapon;
    /** The moves that it has made. */
    public final int[] ageTicks = integer("ageTicks");
    /** The generations of children, the enemies passed through and the bounces that are still to come. */
    public final int[] splits = integer("splits"), pierces = integer("pierces"), bounces = integer("bounces");

    /** The ids of the enemies that it passes through, oldest first. */
    private final RowLists spared = list("spared", ColumnType.INTEGER, REMEMBERED_HITS);

    private final Armoury armoury;
    private final Pilots pilots;

    /** Declares the table. */
    public Shots(State state, Armoury armoury, Pilots pilots) {
        super(state, "shots", CAPACITY);
        this.armoury = armoury;
        this.pilots = pilots;
        weapon = enumerated(
                "weapon",
                Stream.concat(Stream.of("plain"), armoury.weapons.ids().stream())
                        .toList());
    }

    /** Adds a plain shot at rest in a gun's name and at its pilot's height, and returns its row or {@link #NO_ROW}. */
    public int spawnFor(int gun, int atX, int atY, int size, int amount) {
        int shot = spawn(atX, atY, size, amount);
        if (shot != NO_ROW) {
            pilot[shot] = Guns.pilotOf(gun);
            slot[shot] = gun % Guns.SLOTS;
            z[shot] = pilots.z[pilot[shot]];
        }
        return shot;
    }

    /** Sends off a fragment of an attack that did so much damage, and returns its row or {@link #NO_ROW}. */
    public int shed(Fragment fragment, int gun, int parentDamage, int atX, int atY, int atZ, int heading) {
        int shot = spawnFor(gun, atX, atY, fragment.radius(), Scale.amount(parentDamage, fragment.share()));
        if (shot != NO_ROW) {
            launch(shot, heading, Ticks.shareOf(fragment.speed()), fragment.range());
            pitch(shot, atZ, 0);
        }
        return shot;
    }

    /** The gun that fired a shot. */
    public int gun(int shot) {
        return Guns.of(pilot[shot], slot[shot]);
    }

    /** How a shot behaves, or null if it is plain. */
    public @Nullable Behaviour behaviour(int shot) {
        return weapon[shot] == PLAIN
                ? null
                : armoury.weapons.get(weapon[shot] - 1).behaviour();
    }

    /** The way that a shot flies. */
    public int heading(int shot) {
        return Fixed.atan2(vy[shot], vx[shot]);
    }

    /** Lets a shot pass through an enemy from now on. */
    public void spare(int shot, int enemyId) {
        if (spared.size(shot) == REMEMBERED_HITS) {
            spared.remove(shot, 0);
        }
        spared.add(shot, enemyId);
    }

    /** Lets a shot hit anyone again. */
    public void spareNobody(int shot) {
        spared.clear(shot);
    }

    /** Whether a shot passes through an enemy. */
    public boolean spares(int shot, int enemyId) {
        for (int i = 0; i < spared.size(shot); i++) {
            if (spared.get(shot, i) == enemyId) {
                return true;
            }
        }
        return false;
    }
}
