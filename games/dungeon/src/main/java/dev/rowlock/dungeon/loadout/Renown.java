package dev.rowlock.dungeon.loadout;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Mode;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.weapon.ArmourySpec;

/** Gives Delve's characters renown for the levels that they gain and the bosses that they outlive. */
public final class Renown implements Runnable {
    /** The most that a character can have, which is also the most that anything can need. */
    public static final int MAX = 10_000;

    private final Core core;
    private final Loadouts loadouts;
    private final ArmourySpec.Renown spec;

    /** Works on the given tables. */
    public Renown(Core core, Loadouts loadouts, ArmourySpec.Renown spec) {
        this.core = core;
        this.loadouts = loadouts;
        this.spec = spec;
    }

    /** Rewards a pilot for some levels. */
    public void forLevels(int pilot, int levels) {
        gain(pilot, levels * spec.perLevel());
    }

    @Override
    public void run() {
        for (int kill = 0; kill < core.kills.size(); kill++) {
            if (core.enemies.boss[core.kills.enemy[kill]] != 0) {
                rewardTheLiving();
            }
        }
    }

    private void rewardTheLiving() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (core.pilots.isAlive(pilot)) {
                gain(pilot, spec.perBoss());
            }
        }
    }

    private void gain(int pilot, int amount) {
        if (core.mode == Mode.DELVE) {
            loadouts.renown[pilot] = Math.min(loadouts.renown[pilot] + amount, MAX);
        }
    }
}
