package dev.rowlock.dungeon.look.arsenal;

import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.scene.TextSize;

/** What blows of each weight do to the senses. A hit that is not critical is heavy from so much damage. */
record Tiers(int heavyFrom, Tier light, Tier heavy, Tier critical, Tier kill) {
    Tier of(int damage, boolean isCritical) {
        if (isCritical) {
            return critical;
        }
        return damage >= heavyFrom ? heavy : light;
    }

    /** One weight of blow. The shake is of the camera of the pilot who dealt it. */
    record Tier(Burst burst, TextSize numberSize, String numberColor, float shake, Cue sound) {
        int numberRgb() {
            return Integer.parseInt(numberColor, 16);
        }
    }
}
