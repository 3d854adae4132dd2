package dev.rowlock.dungeon.quest;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Phase;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.delve.Portals;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.state.FixedTable;

/** Turns the way home into a portal to the credits when the last boss dies, and rolls them for all who come home by it. */
public final class Finale extends FixedTable {
    /** What rolls by. */
    public final QuestsSpec.Credits credits;
    /** How much longer the credits roll for each pilot, or zero. */
    public final int[] ticksLeft = integer("ticksLeft");

    private final Core core;
    private final Delve delve;
    private final int lastBoss;

    Finale(Core core, Delve delve, QuestsSpec spec) {
        super(core.rules.state(), "finale", Pilots.SEATS);
        this.core = core;
        this.delve = delve;
        credits = spec.credits();
        lastBoss = core.enemies.kinds.resolve(QuestsSpec.FILE, "lastBoss", spec.lastBoss());
        if (delve.spec.dungeons().values().stream()
                .noneMatch(dungeon -> dungeon.boss().equals(spec.lastBoss()))) {
            throw new ContentException(QuestsSpec.FILE, "lastBoss", "it must be the boss of a dungeon");
        }
        delve.onLaidOut(this::cue);
        core.schedule.add(Phase.AFTERMATH, "finale", this::run);
    }

    /** Whether a pilot is watching the credits. */
    public boolean isRolling(int pilot) {
        return ticksLeft[pilot] > 0;
    }

    void skip(int pilot) {
        ticksLeft[pilot] = 0;
    }

    private void cue() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            boolean watches = delve.journey.cameViaCredits() && core.pilots.isPresent(pilot);
            ticksLeft[pilot] = watches ? Ticks.of(credits.seconds()) : 0;
        }
    }

    private void run() {
        for (int pilot = 0; delve.journey.cameViaCredits() && pilot < Pilots.SEATS; pilot++) {
            ticksLeft[pilot] = Ticks.countDown(ticksLeft[pilot]);
        }
        for (int kill = 0; kill < core.kills.size(); kill++) {
            if (core.enemies.kind[core.kills.enemy[kill]] == lastBoss) {
                openPortal();
            }
        }
    }

    private void openPortal() {
        Portals portals = delve.portals;
        for (int portal = 0; portal < portals.size(); portal++) {
            if (portals.depth[portal] == Portals.HOME) {
                portals.depth[portal] = Portals.CREDITS;
            }
        }
    }
}
