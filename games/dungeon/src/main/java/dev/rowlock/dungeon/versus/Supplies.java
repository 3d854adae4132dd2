package dev.rowlock.dungeon.versus;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.loot.Ground;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.state.FixedTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The items that lie about the map, and come back some time after they are taken. */
public final class Supplies extends FixedTable {
    private static final int CAPACITY = 32;

    /** The wait for an item to come back; 0 while it lies there. */
    public final int[] waitTicks = integer("waitTicks");

    /** Where it is among the items on the ground, and its serial there, which is 0 while it is gone. */
    private final int[] groundRow = integer("groundRow"), serial = integer("serial");

    private final Ground ground;
    private final List<Site> sites;

    /**
     * Looks the items and their places up.
     *
     * @throws ContentException if an item does not exist, or there are too many
     */
    Supplies(Core core, Loot loot, Map<String, VersusSpec.Supply> supplies, Plan plan) {
        super(core.rules.state(), "supplies", CAPACITY);
        ground = loot.ground;
        var found = new ArrayList<Site>();
        supplies.forEach((item, supply) -> {
            int kind = loot.items.resolveConsumable(VersusSpec.FILE, "supplies", item);
            plan.find(supply.mark().charAt(0))
                    .forEach(point -> found.add(new Site(kind, point, supply.seconds() * Ticks.PER_SECOND)));
        });
        sites = List.copyOf(found);
        Plan.require(sites.size() <= CAPACITY, "ground", "it can have " + CAPACITY + " supplies at most");
    }

    /** Where each one lies, by row. */
    public List<Site> sites() {
        return sites;
    }

    void forget() {
        Arrays.fill(waitTicks, 0);
        Arrays.fill(serial, 0);
    }

    void restock() {
        for (int supply = 0; supply < sites.size(); supply++) {
            Site site = sites.get(supply);
            if (serial[supply] == 0) {
                await(supply, site);
            } else if (!ground.holds(groundRow[supply]) || ground.serial[groundRow[supply]] != serial[supply]) {
                serial[supply] = 0;
                waitTicks[supply] = site.periodTicks();
            }
        }
    }

    private void await(int supply, Site site) {
        waitTicks[supply] = Ticks.countDown(waitTicks[supply]);
        if (waitTicks[supply] == 0) {
            groundRow[supply] =
                    ground.guarantee(site.kind(), site.point().x(), site.point().y(), Pilots.NOBODY);
            serial[supply] = ground.serial[groundRow[supply]];
        }
    }

    /** A kind of item, where it lies, and how long it takes to come back. */
    public record Site(int kind, Point point, int periodTicks) {}
}
