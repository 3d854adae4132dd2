package dev.rowlock.dungeon.champion;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.Derived;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;

/** Heals vampiric leaders by what enemies' attacks take from the pilots near them. */
final class Thirst {
    /** A leader at the first place fed on a pilot at the second. The source is unique to the two. */
    final EventType fed;

    private final Core core;
    private final ChampionSpec.Vampiric spec;
    private final Packs packs;

    @Derived
    private final int[] formerHp = new int[Pilots.SEATS];

    Thirst(Core core, ChampionSpec.Vampiric spec, Packs packs) {
        this.core = core;
        this.spec = spec;
        this.packs = packs;
        fed = GameEvents.located(core.rules, "championFed").fixed("pilotX").fixed("pilotY");
    }

    /** Runs before the enemies attack. */
    void noteHealth() {
        System.arraycopy(core.pilots.hp, 0, formerHp, 0, Pilots.SEATS);
    }

    /** Runs after they have, in the same tick. */
    void feed() {
        for (int pack = 0; pack < packs.size(); pack++) {
            for (int pilot = 0; pilot < Pilots.SEATS && packs.has(pack, Affix.VAMPIRIC); pilot++) {
                if (core.pilots.hp[pilot] < formerHp[pilot]) {
                    feed(pack, pilot, formerHp[pilot] - core.pilots.hp[pilot]);
                }
            }
        }
    }

    private void feed(int pack, int pilot, int lost) {
        Enemies enemies = core.enemies;
        int leader = packs.leader(pack);
        int x = core.pilots.x[pilot];
        int y = core.pilots.y[pilot];
        if (leader != Table.NO_ROW
                && enemies.canAct(leader)
                && enemies.distanceSquared(leader, x, y) <= Fixed.square(spec.range())) {
            long share = (long) spec.factor() * lost / core.pilots.maxHp(pilot);
            long gain = (enemies.maxHp[leader] * share) >> Fixed.FRACTION_BITS;
            enemies.hp[leader] = (int) Math.min(enemies.hp[leader] + gain, enemies.maxHp[leader]);
            fed.emit(pack * Pilots.SEATS + pilot, enemies.x[leader], enemies.y[leader], x, y);
        }
    }
}
