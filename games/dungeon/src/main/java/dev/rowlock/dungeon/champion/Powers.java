package dev.rowlock.dungeon.champion;

import dev.rowlock.dungeon.barrage.Strikes;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.emitter.Strike;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.foes.Foes;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.state.Table;

/** Has each leader that sees its quarry use those of its affixes that work on a timer. */
final class Powers implements Runnable {
    /** A disc, whose id among the strikes is the source, was marked by an affix. */
    final EventType marked;

    private final Core core;
    private final Foes foes;
    private final ChampionSpec spec;
    private final Packs packs;

    Powers(Core core, Foes foes, ChampionSpec spec, Packs packs) {
        this.core = core;
        this.foes = foes;
        this.spec = spec;
        this.packs = packs;
        marked = GameEvents.located(core.rules, "affixMarked").enumerated("affix", Affix.IDS);
    }

    @Override
    public void run() {
        for (int pack = 0; pack < packs.size(); pack++) {
            packs.shieldTicks[pack] = Ticks.countDown(packs.shieldTicks[pack]);
            if (Enemies.firstThinker(core.rules.tick()) == pack) {
                int leader = packs.leader(pack);
                if (leader != Table.NO_ROW && core.enemies.canAct(leader) && foes.minds.quarry.isSighted(leader)) {
                    use(pack, leader, foes.minds.quarry.x(leader), foes.minds.quarry.y(leader));
                }
            }
        }
    }

    /** Marks a strike, and says which affix its discs are of. */
    void mark(Affix affix, int leader, Strike strike, int x, int y) {
        Strikes strikes = foes.strikes;
        int first = strikes.size();
        foes.strikeMarking.layOut(leader, strike, x, y);
        for (int disc = first; disc < strikes.size(); disc++) {
            marked.emit(strikes.id[disc], strikes.x[disc], strikes.y[disc], affix.number());
        }
    }

    private void use(int pack, int leader, int quarryX, int quarryY) {
        ChampionSpec.Shielding shielding = spec.shielding();
        if (spend(pack, Affix.SHIELDING, shielding.seconds() + shielding.restSeconds())) {
            packs.shieldTicks[pack] = Ticks.of(shielding.seconds());
        }
        if (spend(pack, Affix.MOLTEN, spec.molten().trail().restSeconds())) {
            mark(Affix.MOLTEN, leader, spec.molten().trail(), core.enemies.x[leader], core.enemies.y[leader]);
        }
        if (spend(pack, Affix.FROZEN, spec.frozen().restSeconds())) {
            mark(Affix.FROZEN, leader, spec.frozen(), quarryX, quarryY);
        }
        if (packs.provoked[pack] != 0
                && spend(pack, Affix.THUNDERING, spec.thundering().restSeconds())) {
            packs.provoked[pack] = 0;
            mark(Affix.THUNDERING, leader, spec.thundering(), quarryX, quarryY);
        }
        if (spend(pack, Affix.TELEPORTING, spec.teleporting().restSeconds())) {
            foes.personalities.blinkNearQuarry(leader, spec.teleporting().distance());
        }
    }

    /** If a leader has an affix and it is ready, starts its rest and returns true. */
    private boolean spend(int pack, Affix affix, int restSeconds) {
        int tick = core.rules.tick();
        boolean isDue = packs.has(pack, affix) && tick >= packs.readyTicks.get(pack, affix.number());
        if (isDue) {
            packs.readyTicks.set(pack, affix.number(), tick + Ticks.of(restSeconds));
        }
        return isDue;
    }
}
