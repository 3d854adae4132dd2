package dev.rowlock.dungeon.look;

import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.look.Rumble;
import dev.rowlock.sim.look.Sound;
import dev.rowlock.sim.scene.TextSize;
import java.util.Map;

/** The tables behind what is heard and felt. They ship with the game, but are not part of its content or its hash. */
record Feel(Tiers tiers, Rumbles rumbles, Map<Cue, Sound> sounds) {
    private static final String HITS = "hits.json";
    private static final String RUMBLE = "rumble.json";
    private static final String SOUNDS = "sounds.json";

    static Feel load() {
        Content files = Content.fromResources(Feel.class, "feel", HITS, RUMBLE, SOUNDS);
        return new Feel(
                files.read(HITS, Tiers.class),
                files.read(RUMBLE, Rumbles.class),
                files.read(SOUNDS, Sounds.class).sounds());
    }

    /**
     * What a blow of some weight does to the senses.
     *
     * @param shake of the camera of the pilot who dealt it
     */
    record Tier(Burst burst, TextSize numberSize, String numberColor, float shake, Cue sound) {
        int numberRgb() {
            return Integer.parseInt(numberColor, 16);
        }
    }

    /** A hit is heavy or critical from so many times the weapon's base damage. */
    record Tiers(float heavyFrom, float criticalFrom, Tier light, Tier heavy, Tier critical, Tier kill) {
        Tier of(float timesBaseDamage) {
            if (timesBaseDamage >= criticalFrom) {
                return critical;
            }
            return timesBaseDamage >= heavyFrom ? heavy : light;
        }
    }

    record Rumbles(
            Rumble hit,
            Rumble heavyHit,
            Rumble down,
            Rumble levelUp,
            Rumble leech,
            Rumble heartbeat,
            Rumble bossWindUp,
            Rumble bossKill,
            Rumble dash,
            Rumble dashReady) {}

    record Sounds(Map<Cue, Sound> sounds) {}

    /** Every sound. */
    enum Cue {
        SHOT,
        LIGHT_HIT,
        HEAVY_HIT,
        CRITICAL_HIT,
        KILL,
        VOLLEY,
        HURT,
        DOWN,
        DASH,
        DASH_READY,
        HEARTBEAT,
        LEVEL_UP,
        PICK,
        WAVE,
        BOSS_ARRIVED,
        BOSS_WIND_UP,
        BOSS_SLAIN,
        RUN_ENDED
    }
}
