package dev.rowlock.dungeon.look.loot;

import dev.rowlock.dungeon.look.arsenal.StatText;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.loot.ItemSpec;
import dev.rowlock.dungeon.loot.ItemSpec.Boon;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.look.Icons;
import dev.rowlock.sim.math.Fixed;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a kind of item is shown. All of it follows from what the item does, so a new one needs no look of its own.
 *
 * @param lines what it does, in words
 */
public record ItemFace(String name, ItemShape shape, Icon icon, int color, List<String> lines) {
    private static final int REMEDY = 0x6FF0D0;
    private static final int POWER = 0xFF9A3C;
    private static final int TEMPO = 0xF5E663;
    private static final int SPEED = 0x4FC3FF;
    private static final int SHOCK = 0xB79BFF;

    /** A face for each kind, by its number. */
    public static List<ItemFace> of(Loot loot) {
        List<String> names = Words.titles(loot.items.kinds.ids());
        return IntStream.range(0, names.size())
                .mapToObj(kind -> of(names.get(kind), loot.items.kinds.get(kind), loot.isTrophy(kind)))
                .toList();
    }

    private static ItemFace of(String name, ItemSpec item, boolean isTrophy) {
        ItemShape shape = ItemShape.of(item, isTrophy);
        List<String> lines = describe(item);
        if (isTrophy) {
            return new ItemFace(name, shape, Icons.TROPHY, Palette.GOLD, lines);
        } else if (item.blast().isPresent()) {
            return new ItemFace(name, shape, Icons.BOMB, SHOCK, lines);
        } else if (item.boon().isEmpty()) {
            return new ItemFace(name, shape, Icons.POTION, item.isCure() ? REMEDY : Palette.HEALTH, lines);
        } else if (raises(item.boon().get(), Stat.MOVE_SPEED)) {
            return new ItemFace(name, shape, Icons.DASH, SPEED, lines);
        } else if (raises(item.boon().get(), Stat.FIRE_RATE)) {
            return new ItemFace(name, shape, Icons.BOLT, TEMPO, lines);
        }
        return new ItemFace(name, shape, Icons.FLAME, POWER, lines);
    }

    private static boolean raises(Boon boon, Stat stat) {
        return boon.stats().addedTo(stat) > 0 || boon.stats().factorOn(stat) > Fixed.ONE;
    }

    /** What using an item does, a line for each effect. */
    public static List<String> describe(ItemSpec item) {
        var lines = new ArrayList<String>();
        item.heal().ifPresent(share -> lines.add("Restores " + Words.percent(share) + "% of your health"));
        if (item.isCure()) {
            lines.add("Ends a pin or a silence");
        }
        item.blast()
                .ifPresent(blast -> lines.add("Deals " + blast.damage() + " within " + Words.tiles(blast.radius())));
        item.boon().ifPresent(boon -> {
            lines.add("For " + Fixed.round(boon.seconds()) + " s:");
            lines.addAll(StatText.lines(boon.stats()));
        });
        return List.copyOf(lines);
    }
}
