package dev.rowlock.dungeon.look.gear;

import dev.rowlock.dungeon.gear.Outfit;
import dev.rowlock.dungeon.look.kit.Page;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Icons;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.MenuEntry;
import dev.rowlock.sim.scene.MenuPage;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.TextSize;

/** A pilot's level and stats, and how much of those is owed to gear. */
record StatsPage(Pilots pilots, Outfit outfit, StatLines statLines) implements Page {
    private static final int ALL = 0, FROM_GEAR = 1;

    @Override
    public Tab tab() {
        return Tab.CHARACTER;
    }

    @Override
    public void fill(int pilot, MenuPage page) {
        page.list().heading().append("Stats");
        MenuEntry all = page.entry(ALL, Palette.EXPERIENCE).icon(Icons.PERSON);
        all.title().append("Level ").append(pilots.level[pilot]);
        all.detail().append(pilots.maxHp(pilot)).append(" health");
        if (all.isFocused()) {
            describe(page.tooltip(), pilot, "From every source", ALL);
        }
        MenuEntry gear = page.entry(FROM_GEAR, Palette.GOLD).icon(Icons.ARMOUR);
        gear.title().append("Gear");
        gear.detail()
                .append(outfit.worn.count(pilot))
                .append(" of ")
                .append(outfit.worn.places())
                .append(" worn");
        if (gear.isFocused()) {
            describe(page.tooltip(), pilot, "From gear", FROM_GEAR);
        }
    }

    private void describe(Panel tooltip, int pilot, String heading, int source) {
        tooltip.line(TextSize.NORMAL).text().append(heading);
        for (int i = 0; i < StatLines.STATS.size(); i++) {
            Stat stat = StatLines.STATS.get(i);
            long change = source == FROM_GEAR
                    ? outfit.added(pilot, stat)
                    : pilots.stats.get(pilot, stat) - stat.valueWith(0, Fixed.ONE);
            statLines.addChange(tooltip, stat, change);
        }
        if (tooltip.lines().size() == 1) {
            tooltip.line(TextSize.SMALL, Colors.MUTED).text().append("No bonuses yet.");
        }
    }
}
