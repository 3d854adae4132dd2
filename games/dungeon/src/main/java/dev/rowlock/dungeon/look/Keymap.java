package dev.rowlock.dungeon.look;

import dev.rowlock.dungeon.pilot.Controls;
import dev.rowlock.dungeon.upgrade.PickCommand;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import dev.rowlock.sim.steering.Key;
import java.util.List;
import java.util.stream.Stream;

/** What a player can do, and what each action asks of their pilot. */
final class Keymap {
    static final Action FIRE = new Action("fire", "Fire", Key.MOUSE_LEFT, Key.F, Key.PAD_RIGHT_TRIGGER);
    static final Action DASH = new Action("dash", "Dash", Key.SPACE, Key.MOUSE_RIGHT, Key.PAD_LEFT_TRIGGER);
    static final List<Action> CARDS = List.of(
            new Action("leftCard", "Left card", Key.DIGIT_1, Key.PAD_WEST),
            new Action("middleCard", "Middle card", Key.DIGIT_2, Key.PAD_NORTH),
            new Action("rightCard", "Right card", Key.DIGIT_3, Key.PAD_EAST));
    static final List<Action> ACTIONS = Stream.of(Action.MOVEMENT, List.of(FIRE, DASH), CARDS)
            .flatMap(List::stream)
            .toList();

    private final World world;
    private final Command command;

    Keymap(World world) {
        this.world = world;
        command = world.pick().newCommand();
    }

    void steer(int pilot, Controller controller, Intent intent) {
        Controls controls = world.controls();
        intent.set(controls.moveX, controller.axis(Action.LEFT, Action.RIGHT));
        intent.set(controls.moveY, controller.axis(Action.UP, Action.DOWN));
        intent.set(controls.aim, controller.aimFrom(world.pilots().x[pilot], world.pilots().y[pilot]));
        intent.set(controls.fire, controller.isHeld(FIRE));
        if (controller.wasPressed(DASH)) {
            intent.press(controls.dash);
        }
        PickCommand pick = world.pick();
        for (int card = 0; card < CARDS.size(); card++) {
            if (controller.wasPressed(CARDS.get(card)) && world.hands().isChoosing(pilot)) {
                intent.send(command.set(pick.offer, world.hands().offer[pilot]).set(pick.card, card));
            }
        }
    }
}
