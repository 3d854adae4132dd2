package dev.rowlock.dungeon.character;

import dev.rowlock.dungeon.arsenal.Arsenal;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Phase;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.drone.Drones;
import dev.rowlock.dungeon.hull.Hulls;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.Derived;
import dev.rowlock.sim.profile.Profile;
import dev.rowlock.sim.profile.ProfileLayout;

/** Delve's lasting characters. The application keeps their files; this says what is in one, and when it ends. */
public final class Characters {
    /** The most that a player can have, not counting the dead. */
    public static final int MAX_LIVING = 5;

    /** The names in a saved character of the parts that a menu shows. */
    public static final String EXPERIENCE = "experience",
            UPGRADES = "upgrades",
            LOADOUT = "loadout",
            HULL = "hull",
            KILLS = "kills",
            BEST_DEPTH = "bestDepth";

    /** How characters enter and are saved. Apart from its tables, it keeps only scratch. */
    @Derived
    public final Profile profile;

    private final Pilots pilots;

    /** Declares the feature, and completes a layout to which other features may have added their own parts. */
    public Characters(
            Core core, ProfileLayout layout, Arsenal arsenal, Hulls hulls, Drones drones, Loot loot, Delve delve) {
        pilots = core.pilots;
        var deeds = new Deeds(core, layout, delve.spec.maxDepth());
        Training.declare(layout, pilots, arsenal);
        Armament.declare(layout, arsenal.loadouts, arsenal.armoury);
        layout.id(HULL, hulls.fleet.hull, hulls.fleet.kinds.ids());
        layout.id("drone", drones.bays.kind, drones.bays.kinds.ids());
        Belongings.declare(layout, loot);
        profile = new Profile(core.rules.state(), layout, new Admission(core, loot.items));

        core.rules.command(profile.command());
        core.rules.onJoin(profile::vacate);
        core.schedule.add(Phase.AFTERMATH, "deeds", deeds::countKills);
        core.schedule.add(Phase.TIDY, "retirement", this::retireTheDead);
    }

    private void retireTheDead() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.hp[pilot] == 0) {
                profile.retire(pilot);
            }
        }
    }
}
