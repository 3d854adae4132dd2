package dev.rowlock.dungeon.champion;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Phase;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.foes.Foes;
import dev.rowlock.dungeon.gear.Gear;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.state.Table;
import java.util.List;

/** Packs of stronger enemies, whose leaders have {@link Affix}es and a sure drop. */
public final class Champions {
    /** The content that it reads. */
    public static final List<String> FILES = List.of(ChampionSpec.FILE);

    /** The feature's numbers. */
    public final ChampionSpec spec;

    /** The floor's packs. */
    public final Packs packs;

    /** A disc, whose id among the strikes is the source, was marked by an affix. */
    public final EventType marked;

    /** A vampiric leader at the first place fed on a pilot at the second. */
    public final EventType fed;

    /** A leader, whose id is the source, died. */
    public final EventType slain;

    final Muster muster;

    private final Core core;
    private final Gear gear;
    private final Powers powers;
    private final Defences defences;

    /** Declares the feature. Whatever furnishes a floor after it is never made a champion. */
    public Champions(Core core, Foes foes, Delve delve, Gear gear) {
        this.core = core;
        this.gear = gear;
        spec = core.rules.content().read(ChampionSpec.FILE, ChampionSpec.class);
        packs = new Packs(core.rules.state(), core.enemies);
        muster = new Muster(core, foes, delve.floor, spec, packs);
        powers = new Powers(core, foes, spec, packs);
        defences = new Defences(core, spec, packs);
        var thirst = new Thirst(core, spec.vampiric(), packs);
        marked = powers.marked;
        fed = thirst.fed;
        slain = GameEvents.located(core.rules, "championSlain");

        core.stage.onLeave(packs::clear);
        delve.onLaidOut(muster::furnish);
        core.damage.guardEnemies(defences);
        core.damage.onWound(defences);
        core.schedule.add(Phase.ENEMIES_MOVE, "championThirst", thirst::noteHealth);
        core.schedule.add(Phase.ENEMY_ATTACKS, "championFeeding", thirst::feed);
        core.schedule.add(Phase.ENEMY_ATTACKS, "championPowers", powers);
        core.schedule.add(Phase.AFTERMATH, "championDeaths", this::mournLeaders);
    }

    /** Whether an enemy, or {@link Table#NO_ROW}, takes a share of the blows to its pack's leader now. */
    public boolean isLinked(int pack, int leader, int minion) {
        return defences.isLinked(pack, leader, minion);
    }

    private void mournLeaders() {
        Enemies enemies = core.enemies;
        for (int kill = 0; kill < core.kills.size(); kill++) {
            int enemy = core.kills.enemy[kill];
            int pack = packs.ledBy(enemy);
            if (pack != Table.NO_ROW) {
                slain.emit(enemies.id[enemy], enemies.x[enemy], enemies.y[enemy]);
                spec.prize().pay(gear, enemies.x[enemy], enemies.y[enemy]);
                if (packs.has(pack, Affix.MOLTEN)) {
                    powers.mark(Affix.MOLTEN, enemy, spec.molten().death(), enemies.x[enemy], enemies.y[enemy]);
                }
            }
        }
    }
}
