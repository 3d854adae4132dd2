package dev.rowlock.dungeon.skill;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.tally.Count;
import dev.rowlock.dungeon.weapon.Refusal;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.math.Fixed;
import java.util.List;

/** A sandbox whose first pilot stands at (10, 10), aims along +x, and uses their class on a test's orders. */
final class Drill {
    final Sandbox game;
    final Classes classes;
    final Pilots pilots;

    Drill() {
        this(new Sandbox(1));
    }

    Drill(Sandbox game) {
        this.game = game;
        classes = game.world.classes();
        pilots = game.pilots;
    }

    void choose(String id) {
        game.send(
                0,
                classes.choose
                        .newCommand()
                        .set(classes.choose.kind, classes.vocations.kinds.ids().indexOf(id)));
    }

    String className() {
        return classes.vocations.kinds.ids().get(classes.vocations.kind[0]);
    }

    void press(int slot) {
        game.intent(0).press(classes.controls.use, slot);
        game.tick(1);
    }

    /** Uses any skill from the slot that gear fills. It works once in a drill. */
    void use(String skill) {
        int number = classes.skills.ids().indexOf(skill);
        classes.grantedBy(pilot -> number);
        press(SkillSlots.GRANTED);
    }

    void drink() {
        game.intent(0).press(classes.controls.drink);
        game.tick(1);
    }

    void block(boolean isHeld) {
        game.intent(0).set(classes.controls.block, isHeld);
    }

    int energy() {
        return Fixed.floor(classes.vocations.energy[0]);
    }

    int lost(int enemy) {
        return game.enemies.maxHp[enemy] - game.enemies.hp[enemy];
    }

    long refusals() {
        return game.world.arsenal().tallies.ofRun(0, Count.REFUSALS);
    }

    /** The reason in the latest event of a type. */
    Refusal reason(EventType type) {
        int event = game.log.size() - 1;
        while (game.log.type(event) != type) {
            event--;
        }
        return List.of(Refusal.values()).get(game.log.value(event, 0));
    }

    /** Sends a bullet of 100 at the pilot from so many tiles below them. It covers a tile in 7 ticks. */
    void shootFrom(double tiles) {
        int bullet = game.bullets.spawn(pilots.x[0], pilots.y[0] + Sandbox.fixed(tiles), Sandbox.fixed(0.1), 100);
        game.bullets.launch(bullet, -Fixed.TURN / 4, Sandbox.fixed(0.15), Sandbox.fixed(20));
    }
}
