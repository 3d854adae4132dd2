package dev.rowlock.dungeon.champion;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.sim.state.ColumnType;
import dev.rowlock.sim.state.DenseTable;
import dev.rowlock.sim.state.RowLists;
import dev.rowlock.sim.state.State;

/** The floor's champion packs. One keeps its row after its leader dies, for the sake of its minions. */
public final class Packs extends DenseTable {
    private static final int CAPACITY = 2;
    private static final int MAX_MINIONS = 6;

    final int[] leaderId = integer("leaderId");
    final int[] affixes = flags("affixes", Affix.IDS);
    final RowLists minionIds = list("minionIds", ColumnType.INTEGER, MAX_MINIONS);

    /** The tick from which each affix may act again, by its number. */
    final RowLists readyTicks = list("readyTicks", ColumnType.INTEGER, Affix.ALL.size());

    /** What is left of the shield. */
    final int[] shieldTicks = integer("shieldTicks");

    /** 1 if the leader has been hurt since it last thundered, else 0. */
    final int[] provoked = integer("provoked");

    private final Enemies enemies;

    Packs(State state, Enemies enemies) {
        super(state, "packs", CAPACITY);
        this.enemies = enemies;
    }

    /** The row of a pack's leader among the enemies, or {@link #NO_ROW} once it is buried. */
    public int leader(int pack) {
        return enemies.rowOf(leaderId[pack]);
    }

    /** The pack that an enemy leads, or {@link #NO_ROW}. */
    public int ledBy(int enemy) {
        for (int pack = 0; pack < size(); pack++) {
            if (leaderId[pack] == enemies.id[enemy]) {
                return pack;
            }
        }
        return NO_ROW;
    }

    /** How many minions a pack began with. */
    public int minionCount(int pack) {
        return minionIds.size(pack);
    }

    /** The row of one of a pack's minions, or {@link #NO_ROW} if it is dead. */
    public int minion(int pack, int position) {
        int enemy = enemies.rowOf(minionIds.get(pack, position));
        return enemy != NO_ROW && enemies.isAlive(enemy) ? enemy : NO_ROW;
    }

    /** Whether a pack's leader has an affix. */
    public boolean has(int pack, Affix affix) {
        return (affixes[pack] & affix.bit()) != 0;
    }

    /** Whether a leader's shield is up. */
    public boolean isShielded(int pack) {
        return shieldTicks[pack] > 0;
    }

    int add(int leader, int affixBits) {
        int pack = add();
        leaderId[pack] = enemies.id[leader];
        affixes[pack] = affixBits;
        for (int i = 0; i < Affix.ALL.size(); i++) {
            readyTicks.add(pack, 0);
        }
        return pack;
    }
}
