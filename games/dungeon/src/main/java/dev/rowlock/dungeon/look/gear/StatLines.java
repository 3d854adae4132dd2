package dev.rowlock.dungeon.look.gear;

import dev.rowlock.dungeon.look.arsenal.StatText;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.pilot.Modifiers;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.TextSize;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Words what is added to a stat, and remembers the words, so that a tooltip allocates only as it first appears. */
final class StatLines {
    static final List<Stat> STATS = List.of(Stat.values());

    private static final int AMOUNTS_PER_STAT = 16;

    private final int[] amounts = new int[STATS.size() * AMOUNTS_PER_STAT];
    private final @Nullable String[] lines = new String[amounts.length];
    private final int[] nextToReplace = new int[STATS.size()];

    String of(Stat stat, int amount) {
        int number = STATS.indexOf(stat);
        int first = number * AMOUNTS_PER_STAT;
        for (int i = first; i < first + AMOUNTS_PER_STAT; i++) {
            String line = lines[i];
            if (line != null && amounts[i] == amount) {
                return line;
            }
        }
        String line = StatText.lines(new Modifiers(Optional.of(Map.of(stat, amount)), Optional.empty()))
                .get(0);
        amounts[first + nextToReplace[number]] = amount;
        lines[first + nextToReplace[number]] = line;
        nextToReplace[number] = (nextToReplace[number] + 1) % AMOUNTS_PER_STAT;
        return line;
    }

    /** Adds a line for a change in a stat, green or red, unless it is too small to show. */
    void addChange(Panel panel, Stat stat, long change) {
        if (shows(change)) {
            panel.line(TextSize.SMALL, color(isGain(stat, change))).text().append(of(stat, (int) change));
        }
    }

    static boolean shows(long change) {
        return Math.abs(change) >= Fixed.ONE / 1000;
    }

    static boolean isGain(Stat stat, long change) {
        return (change > 0) != (stat == Stat.DAMAGE_TAKEN);
    }

    static int color(boolean isGain) {
        return isGain ? Palette.HEALTH : Palette.DANGER;
    }
}
