package dev.rowlock.dungeon.ambush;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Troop;
import dev.rowlock.dungeon.floor.Floor;
import dev.rowlock.dungeon.foes.Foes;
import dev.rowlock.dungeon.gear.Gear;
import dev.rowlock.dungeon.site.Sites;
import dev.rowlock.dungeon.site.Touch;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;

/** Sets out a floor's chests, and turns those that are mimics into enemies when their moment comes. */
final class Mimics {
    private final Core core;
    private final Foes foes;
    private final Gear gear;
    private final AmbushSpec spec;
    private final Chests chests;
    private final Watch watch;
    private final Sites sites;
    private final EventType sprang;
    private final int kind;

    Mimics(Core core, Foes foes, Gear gear, AmbushSpec spec, Chests chests, Sites sites, EventType sprang) {
        this.core = core;
        this.foes = foes;
        this.gear = gear;
        this.spec = spec;
        this.chests = chests;
        this.sites = sites;
        this.sprang = sprang;
        watch = new Watch(core, spec.viewDegrees());
        kind = Troop.resolve(
                core.enemies, AmbushSpec.FILE, "mimics.enemy", spec.mimics().enemy());
    }

    void furnish(int room) {
        // Every chest has room for a mimic, or a tight spot would vouch for one.
        int radius = Math.max(Chests.RADIUS, core.enemies.kinds.get(kind).radius());
        int spot = sites.claim(room, radius, spec.chests().chance());
        if (spot != Floor.NO_SPOT) {
            chests.add(Floor.spotX(spot), Floor.spotY(spot), rollMimic());
        }
    }

    boolean rollMimic() {
        return sites.random().below(spec.mimics().oneChestIn()) == 0;
    }

    void lurk() {
        for (int chest = chests.size() - 1; chest >= 0; chest--) {
            if (chests.mimic[chest] != 0
                    && Touch.anyoneReaches(
                            core,
                            chests.x[chest],
                            chests.y[chest],
                            spec.mimics().wakeRange())
                    && !watch.covers(chests.x[chest], chests.y[chest])) {
                spring(chest);
            }
        }
    }

    void payForKills() {
        Enemies enemies = core.enemies;
        for (int kill = 0; kill < core.kills.size(); kill++) {
            int enemy = core.kills.enemy[kill];
            if (enemies.kind[enemy] == kind && !enemies.isRaised(enemy)) {
                spec.mimics().prize().pay(gear, enemies.x[enemy], enemies.y[enemy]);
            }
        }
    }

    private void spring(int chest) {
        int enemy = foes.spawn(kind, chests.x[chest], chests.y[chest]);
        if (enemy != Table.NO_ROW) {
            core.enemies.facing[enemy] = Fixed.QUARTER_TURN;
            foes.minds.vigil.rouse(enemy);
            sprang.emit(core.enemies.id[enemy], chests.x[chest], chests.y[chest], kind);
            chests.remove(chest);
        }
    }
}
