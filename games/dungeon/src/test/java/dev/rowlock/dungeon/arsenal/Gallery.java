package dev.rowlock.dungeon.arsenal;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.loadout.Mount;
import dev.rowlock.dungeon.weapon.Armoury;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.dungeon.weapon.Refusal;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Press;
import java.util.List;
import java.util.stream.IntStream;

/** A shooting gallery: a sandbox whose first pilot holds a chosen weapon at (10, 10), and aims along +x. */
final class Gallery {
    /** Nothing is left to chance but the pellets: there are no crits and no pickups. */
    static final Content STEADY = new Edit(Sandbox.QUIET)
            .set("weapons.json", "/weapons/dagger/extraCritChance", "0")
            .content();

    final Sandbox game;
    final Arsenal arsenal;
    final Guns guns;

    Gallery(String weapon) {
        this(STEADY, weapon);
    }

    Gallery(Content content, String weapon) {
        this(new Sandbox(content, 1));
        guns.equip(0, number(weapon), Armoury.NONE);
    }

    Gallery(Sandbox game) {
        this.game = game;
        arsenal = game.world.arsenal();
        guns = arsenal.guns;
    }

    /** The steady content with one value of the weapons' file changed. */
    static Content with(String pointer, String value) {
        return new Edit(STEADY).set("weapons.json", pointer, value).content();
    }

    int number(String weapon) {
        return arsenal.armoury.weapons.resolve("test", "", weapon);
    }

    int dummy(double x, double y) {
        return game.spawn("dummy", x, y);
    }

    int lost(int enemy) {
        return game.enemies.maxHp[enemy] - game.enemies.hp[enemy];
    }

    void hold(boolean isDown) {
        game.intent(0).set(game.world.controls().fire, isDown);
    }

    /** Fires one round, and waits for all that it sent off to land. */
    void shoot() {
        game.fireOnce(0);
        game.tickUntil(() -> game.shots.size() == 0);
    }

    void press(Press press, int argument) {
        game.intent(0).press(press, argument);
        game.tick(1);
    }

    /** Asks for a change of loadout, and returns whether it was allowed. */
    boolean choose(Mount mount, int number) {
        int refused = game.simulation.roster().refusedCommands(0);
        game.send(0, arsenal.choose.fill(arsenal.choose.newCommand(), mount, number));
        return game.simulation.roster().refusedCommands(0) == refused;
    }

    /** One value of each event of a type so far. */
    List<Integer> values(EventType type, int position) {
        Events log = game.log;
        return IntStream.range(0, log.size())
                .filter(event -> log.type(event) == type)
                .mapToObj(event -> log.value(event, position))
                .toList();
    }

    /** The rows of the enemies hit so far, in order. */
    List<Integer> victims() {
        return values(game.world.events().hit, 3).stream()
                .map(game.enemies::rowOf)
                .toList();
    }

    List<Refusal> refusals() {
        return values(arsenal.events.refused, 0).stream()
                .map(List.of(Refusal.values())::get)
                .toList();
    }
}
