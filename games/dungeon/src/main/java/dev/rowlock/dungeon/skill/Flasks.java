package dev.rowlock.dungeon.skill;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.weapon.Refusal;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import dev.rowlock.sim.state.FixedTable;
import org.jspecify.annotations.Nullable;

/** Each pilot's flask, which their kills and the hub refill. */
public final class Flasks extends FixedTable {
    /** The draughts in it. */
    public final int[] draughts = integer("draughts");
    /** The kills counted towards the next draught. */
    public final int[] kills = integer("kills");
    /** The wait for the next drink. */
    public final int[] cooldownTicks = integer("cooldownTicks");
    /** The numbers that all flasks share. */
    public final Spec spec;
    /** The kind of item whose effect a draught has. */
    public final int item;

    private final Core core;
    private final Loot loot;

    Flasks(Core core, Spec spec, Loot loot) {
        super(core.rules.state(), "flasks", Pilots.SEATS);
        this.core = core;
        this.spec = spec;
        this.loot = loot;
        item = loot.items.resolveConsumable(ClassesSpec.FILE, "flask.item", spec.item());
    }

    /** Why a pilot cannot drink now, or null if they can. A silence does not stop them. */
    public @Nullable Refusal refusal(int pilot) {
        Refusal incapacity = Refusal.ofAction(core.pilots, pilot);
        if (incapacity != null) {
            return incapacity;
        } else if (draughts[pilot] == 0) {
            return Refusal.EMPTY;
        } else if (cooldownTicks[pilot] > 0) {
            return Refusal.TOO_SOON;
        }
        return loot.wouldServe(pilot, item) ? null : Refusal.NEEDLESS;
    }

    void drink(int pilot) {
        draughts[pilot]--;
        cooldownTicks[pilot] = Ticks.of(spec.cooldownSeconds());
        loot.apply(pilot, item);
    }

    void fill(int pilot) {
        clearRow(pilot);
        draughts[pilot] = spec.draughts();
    }

    void passTime(int pilot) {
        cooldownTicks[pilot] = Ticks.countDown(cooldownTicks[pilot]);
        if (core.stage.isHub()) {
            fill(pilot);
        }
    }

    void countKills() {
        for (int kill = 0; kill < core.kills.size(); kill++) {
            int pilot = core.kills.pilot[kill];
            if (draughts[pilot] < spec.draughts()
                    && !core.enemies.isRaised(core.kills.enemy[kill])
                    && ++kills[pilot] >= spec.killsPerDraught()) {
                kills[pilot] = 0;
                draughts[pilot]++;
            }
        }
    }

    /**
     * What a flask holds.
     *
     * @param item the id of the item whose effect a draught has
     */
    public record Spec(
            String item,
            @Range(min = "1", max = "99") int draughts,
            @Range(min = "1", max = "10000") int killsPerDraught,
            @FixedPoint @Range(min = "0.5", max = "600") int cooldownSeconds) {}
}
