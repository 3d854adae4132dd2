package dev.rowlock.dungeon.site;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.delve.DelveSpec;
import dev.rowlock.dungeon.delve.Expedition;
import dev.rowlock.dungeon.happening.HappeningSpec;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.loot.Rarity;
import dev.rowlock.sim.Bot;
import dev.rowlock.sim.content.Content;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Floors without champions, events, shrines or ambushers, on which a test puts only what it is about. */
public final class Vacancy {
    /** The built-in content with only a boss on each floor. */
    public static final Content BARE = of(new Edit(Sandbox.BUILT_IN)
            .set(DelveSpec.FILE, "/garrison/maxEnemies", "0")
            .content());

    private Vacancy() {}

    /** The same content with none of them. */
    public static Content of(Content content) {
        Edit edit = new Edit(content)
                .set("champions.json", "/chance", "0")
                .set("happenings.json", "/shrines/chance", "0")
                .set("ambushers.json", "/chests/chance", "0")
                .set("ambushers.json", "/gargoyles/chance", "0");
        for (String event :
                content.read(HappeningSpec.FILE, HappeningSpec.class).events().keySet()) {
            edit = edit.set(HappeningSpec.FILE, "/events/" + event + "/weight", "0");
        }
        return edit.content();
    }

    /** Takes a party to an empty floor, and clears 40 by 40 tiles of it with the pilots in the middle. */
    public static Expedition field(Content content, int pilots) {
        Expedition trip = new Expedition(content, 1, pilots).goTo("bastion", 1);
        trip.enemies.clear();
        trip.game.world.map().walls().fill(1, 1, 40, 40, false);
        for (int pilot = 0; pilot < pilots; pilot++) {
            trip.game.place(pilot, 20, 20 + 2 * pilot);
        }
        return trip;
    }

    /** How many pieces of gear of some rarity or better lie on the floor. */
    public static long gearOnGround(Expedition trip, Rarity atLeast) {
        Loot loot = trip.game.world.loot();
        return IntStream.range(0, loot.ground.capacity())
                .filter(row -> loot.ground.holds(row)
                        && loot.items.spec(loot.ground, row).isGear())
                .filter(row -> loot.ground.rarityOf(row).isAtLeast(atLeast))
                .count();
    }

    /** Lets a bot fly the first pilot until something is true, and returns how many ticks that took. */
    public static int flyUntil(Expedition trip, BooleanSupplier isDone) {
        Bot bot = Sandbox.GAME.bot(trip.game.world, 0, 1).orElseThrow();
        return trip.game.tickUntil(() -> {
            bot.think(trip.game.intent(0));
            return isDone.getAsBoolean();
        });
    }

    /** Requires a count to be within four standard deviations of what so many rolls at some odds should give. */
    public static void assertOdds(double odds, long hits, int rolls) {
        assertEquals(odds * rolls, (double) hits, 4 * Math.sqrt(rolls * odds * (1 - odds)));
    }
}
