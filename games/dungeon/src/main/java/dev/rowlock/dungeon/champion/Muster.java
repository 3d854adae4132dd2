package dev.rowlock.dungeon.champion;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.floor.Floor;
import dev.rowlock.dungeon.foes.Foes;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.Table;

/** Makes leaders of a few of a new floor's enemies, and gives each its minions. */
final class Muster {
    /** Below what overflows, whatever heals it. */
    private static final int MAX_HEALTH = 1_500_000_000;

    private static final int DIRECTIONS = 8;
    private static final int ELBOW_ROOM = Fixed.HALF;

    private final Core core;
    private final Enemies enemies;
    private final Foes foes;
    private final Floor floor;
    private final ChampionSpec spec;
    private final Packs packs;
    private final RandomStream random;

    Muster(Core core, Foes foes, Floor floor, ChampionSpec spec, Packs packs) {
        this.core = core;
        this.foes = foes;
        this.floor = floor;
        this.spec = spec;
        this.packs = packs;
        enemies = core.enemies;
        random = core.rules.state().random("champions");
    }

    void furnish() {
        int depth = core.stage.depth.get();
        int garrison = enemies.size();
        if (depth < spec.fromDepth() || garrison == 0) {
            return;
        }
        // Rows follow rooms, so a fixed start would crowd the packs into the first few.
        int first = random.below(garrison);
        for (int i = 0; i < garrison && packs.size() < spec.maxPacks(); i++) {
            int enemy = (first + i) % garrison;
            if (enemies.boss[enemy] == 0 && rollLeader()) {
                promote(enemy, rollAffixes(depth));
            }
        }
    }

    boolean rollLeader() {
        return random.chance(spec.chance());
    }

    int rollAffixes(int depth) {
        int affixes = 0;
        int excluded = 0;
        while (Integer.bitCount(affixes) < spec.affixesAt(depth)) {
            Affix affix = Affix.ALL.get(random.below(Affix.ALL.size()));
            if ((excluded & affix.bit()) == 0) {
                affixes |= affix.bit();
                excluded |= affix.excluded();
            }
        }
        return affixes;
    }

    /** Returns the new pack. */
    int promote(int leader, int affixes) {
        int pack = packs.add(leader, affixes);
        strengthen(leader, spec.leader());
        if (packs.has(pack, Affix.FAST)) {
            enemies.pace[leader] = spec.fast().pace();
        }
        int turn = random.angle();
        for (int i = 0; i < spec.minions(); i++) {
            int minion = foes.spawn(enemies.kind[leader], enemies.x[leader], enemies.y[leader]);
            if (minion != Table.NO_ROW) {
                stepAside(minion, turn + Fixed.TURN * i / spec.minions());
                strengthen(minion, spec.minion());
                packs.minionIds.add(pack, enemies.id[minion]);
            }
        }
        return pack;
    }

    private void strengthen(int enemy, ChampionSpec.Might might) {
        long health = ((long) enemies.maxHp[enemy] * might.health()) >> Fixed.FRACTION_BITS;
        enemies.maxHp[enemy] = (int) Math.min(health, MAX_HEALTH);
        enemies.hp[enemy] = enemies.maxHp[enemy];
        enemies.power[enemy] = Fixed.mul(enemies.power[enemy], might.damage());
    }

    /** Moves a minion off its leader, in the first direction that is open and hidden from the entrance. */
    private void stepAside(int minion, int heading) {
        int radius = enemies.radius[minion];
        for (int i = 0; i < DIRECTIONS; i++) {
            int dx = Polar.x(heading + Fixed.TURN * i / DIRECTIONS, 2 * radius + ELBOW_ROOM);
            int dy = Polar.y(heading + Fixed.TURN * i / DIRECTIONS, 2 * radius + ELBOW_ROOM);
            if (core.stage.map.isClear(enemies.x[minion], enemies.y[minion], dx, dy, radius)
                    && core.stage.land.hasRoom(enemies.x[minion] + dx, enemies.y[minion] + dy, radius)
                    && !floor.overlooksEntrance(enemies.x[minion] + dx, enemies.y[minion] + dy)) {
                enemies.x[minion] += dx;
                enemies.y[minion] += dy;
                enemies.z[minion] = core.stage.land.groundAt(enemies.x[minion], enemies.y[minion]);
                return;
            }
        }
    }
}
