package dev.rowlock.dungeon.extremes;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.BotMatch;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.upgrade.Hands;
import dev.rowlock.dungeon.weapon.Armoury;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;

/** A short match of two bots, late in a run, that is handed every weapon, card, hull, drone, item and enemy in turn. */
final class Parade {
    private static final int ROUNDS = 36;
    private static final int ROWS_PER_ROUND = 25;
    private static final int ROUNDS_PER_FLOOR = 12;
    private static final int PILOTS = 2;
    private static final int MAX_CROWD = 40;

    private final BotMatch match;
    private final World world;
    private final Pilots pilots;
    private final Enemies enemies;
    private final int offset;
    private int guestId;

    private Parade(Content content, String mode, int seed) {
        match = new BotMatch(
                Setup.of(Sandbox.GAME, seed).withOption("mode", mode).withContent(content), PILOTS, 0);
        world = match.world;
        pilots = world.pilots();
        enemies = world.enemies();
        offset = seed;
    }

    static void play(Content content, String mode, int seed) {
        new Parade(content, mode, seed).play();
    }

    private void play() {
        assertTrue(enemies.kinds.size() <= ROUNDS, "There are too few rounds for every enemy to appear");
        world.survival().ifPresent(survival -> survival.run.ticks.set(Integer.MAX_VALUE / 2));
        for (int round = 0; round < ROUNDS; round++) {
            if (round % ROUNDS_PER_FLOOR == 0 && world.delve().isPresent()) {
                Delve delve = world.delve().orElseThrow();
                int floor = round / ROUNDS_PER_FLOOR;
                delve.travel((floor + offset) % delve.dungeons.size(), floor == 0 ? 1 : delve.spec.maxDepth());
            }
            for (int pilot = 0; pilot < PILOTS; pilot++) {
                outfit(pilot, offset + PILOTS * round + pilot);
            }
            sendIn((round + offset) % enemies.kinds.size());
            useGadgets();
            playRound();
        }
        assertTrue(match.simulation.tick() > ROUNDS * ROWS_PER_ROUND / 2);
    }

    private void outfit(int pilot, int turn) {
        Guns guns = world.arsenal().guns;
        int weapon = turn % guns.armoury.weapons.size();
        int mod = turn % guns.armoury.mods.size();
        guns.equip(guns.inHand(pilot), weapon, guns.armoury.fits(mod, weapon) ? mod : Armoury.NONE);
        guns.levels[guns.inHand(pilot)] =
                guns.armoury.spec.crystals().thresholds().size();
        world.arsenal().loadouts.perk[pilot] = turn % guns.armoury.perks.size();
        world.hulls().fleet.hull[pilot] = turn % world.hulls().fleet.kinds.size();
        world.drones().bays.kind[pilot] = turn % world.drones().bays.kinds.size();
        world.drones().bays.chargeTicksLeft[pilot] = 0;

        Hands hands = world.arsenal().hands;
        hands.give(pilot, (turn / PILOTS) % hands.upgrades.size());
        Loot loot = world.loot();
        int slot = loot.slots.row(pilot, 0);
        loot.slots.id[slot] = 0;
        loot.items.create(turn % loot.items.kinds.size(), loot.slots, slot);
    }

    /** The bots would save their items and drones for a need that may not come. */
    private void useGadgets() {
        var row = new Row();
        var intent = new Intent(new Intent.Actions() {
            @Override
            public boolean press(long bits) {
                for (int pilot = 0; pilot < PILOTS; pilot++) {
                    row.setInput(pilot, row.input(pilot) | bits);
                }
                return true;
            }

            @Override
            public boolean send(Command command) {
                return false;
            }
        });
        intent.press(world.loot().use, 0);
        intent.press(world.drones().launch);
        match.simulation.apply(row);
    }

    private void sendIn(int kind) {
        if (enemies.breedOfKind(kind).boss != null) {
            world.foes().spawnBoss(kind, pilots.x[0], pilots.y[0], Fixed.of(100));
        } else {
            int guest = world.foes().spawn(kind, pilots.x[0], pilots.y[0]);
            guestId = guest == Table.NO_ROW ? 0 : enemies.id[guest];
        }
    }

    /** The largest crowds that content allows would only make the test slow. */
    private void thinCrowd() {
        for (int enemy = enemies.size() - 1; enemy >= 0 && enemies.size() > MAX_CROWD; enemy--) {
            if (enemies.boss[enemy] == 0 && enemies.id[enemy] != guestId) {
                enemies.remove(enemy);
            }
        }
    }

    private void playRound() {
        for (int row = 0; row < ROWS_PER_ROUND; row++) {
            // One pilot takes every hit and the other none, so that the party is never wiped out.
            pilots.hp[0] = pilots.maxHp(0);
            pilots.graceTicks[0] = 0;
            pilots.graceTicks[1] = 2;
            match.step();
            thinCrowd();
            assertTrue(pilots.hp[0] >= 0 && pilots.hp[0] <= pilots.maxHp(0), "A pilot's health is out of bounds");
            for (int enemy = 0; enemy < enemies.size(); enemy++) {
                assertTrue(
                        enemies.hp[enemy] > 0 && enemies.hp[enemy] <= enemies.maxHp[enemy],
                        "An enemy's health is out of bounds");
            }
        }
        // Bosses go through their phases, however little the pilots hurt them.
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            enemies.hp[enemy] -= enemies.boss[enemy] * (enemies.hp[enemy] / 4);
        }
    }
}
