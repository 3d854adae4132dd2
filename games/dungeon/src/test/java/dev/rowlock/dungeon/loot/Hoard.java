package dev.rowlock.dungeon.loot;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.core.Stations;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Puts items where a test wants them, and works a pilot's slots. */
public record Hoard(Sandbox game, Loot loot) {
    public Hoard(Sandbox game) {
        this(game, game.world.loot());
    }

    public int kind(String item) {
        return loot.items.kinds.resolve("the test", "", item);
    }

    /** Drops an item as a monster does, and returns its row. */
    public int lay(String item, double x, double y) {
        return loot.ground.drop(kind(item), Sandbox.fixed(x), Sandbox.fixed(y));
    }

    /** Fills a pilot's slots from the first. */
    public void give(int pilot, String... items) {
        for (int slot = 0; slot < items.length; slot++) {
            loot.items.create(kind(items[slot]), loot.slots, loot.slots.row(pilot, slot));
        }
    }

    public void use(int pilot, int slot) {
        game.intent(pilot).press(loot.use, slot);
        game.tick(1);
    }

    public void drop(int pilot, int slot) {
        game.intent(pilot).press(loot.drop, slot);
        game.tick(1);
    }

    public void transfer(TransferCommand way, int pilot, int place) {
        game.send(pilot, way.of(way.newCommand(), pilot, place));
    }

    public void standAt(Station station, int pilot) {
        Stations stations = game.world.core().stations;
        game.pilots.x[pilot] = stations.x(station);
        game.pilots.y[pilot] = stations.y(station);
    }

    /** Stands a pilot on an item for a tick. */
    public void walkTo(int pilot, int row) {
        game.pilots.x[pilot] = loot.ground.x[row];
        game.pilots.y[pilot] = loot.ground.y[row];
        game.tick(1);
    }

    /** What is in a pilot's slots, with "" for an empty one. */
    public List<String> carried(int pilot) {
        return IntStream.range(0, Loot.SLOTS)
                .mapToObj(slot -> nameIn(loot.slots, loot.slots.row(pilot, slot)))
                .toList();
    }

    /** What is on the floor, oldest first. */
    public List<String> lying() {
        return IntStream.range(0, loot.ground.capacity())
                .filter(loot.ground::holds)
                .boxed()
                .sorted(Comparator.comparing(row -> loot.ground.serial[row]))
                .map(row -> nameIn(loot.ground, row))
                .toList();
    }

    public String nameIn(Container container, int row) {
        return container.holds(row) ? loot.items.kinds.ids().get(container.kind[row]) : "";
    }
}
