package dev.rowlock.dungeon.champion;

import dev.rowlock.dungeon.combat.Guard;
import dev.rowlock.dungeon.combat.HitListener;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;

/** What becomes of a blow to a leader: a shield stops it, or a link divides it among the pack. */
record Defences(Core core, ChampionSpec spec, Packs packs) implements Guard, HitListener {
    @Override
    public int soften(int enemy, int amount, int fromX, int fromY) {
        int pack = packs.ledBy(enemy);
        if (pack == Table.NO_ROW) {
            return amount;
        }
        int bodies = 1;
        for (int i = 0; i < packs.minionCount(pack); i++) {
            bodies += isLinked(pack, enemy, packs.minion(pack, i)) ? 1 : 0;
        }
        return packs.isShielded(pack) ? 0 : amount / bodies + Integer.signum(amount % bodies);
    }

    @Override
    public void onHit(int pilot, int enemy, int damage) {
        int pack = packs.ledBy(enemy);
        if (pack == Table.NO_ROW || damage == 0) {
            return;
        }
        packs.provoked[pack] = 1;
        for (int i = 0; i < packs.minionCount(pack); i++) {
            int minion = packs.minion(pack, i);
            if (isLinked(pack, enemy, minion)) {
                core.damage.toEnemy(minion, damage, pilot);
            }
        }
    }

    boolean isLinked(int pack, int leader, int minion) {
        Enemies enemies = core.enemies;
        return packs.has(pack, Affix.HEALTH_LINK)
                && minion != Table.NO_ROW
                && enemies.distanceSquared(leader, enemies.x[minion], enemies.y[minion])
                        <= Fixed.square(spec.healthLink().range());
    }
}
