package dev.rowlock.dungeon.look.loot;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Director;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Controller;
import dev.rowlock.sim.steering.Key;
import java.util.List;
import java.util.stream.Collectors;

/** The first pilot's screen and controller. */
public final class Player {
    private final Sandbox game;
    private final Director director;
    private final Controller controller = new Controller(Sandbox.GAME.actions());

    public Player(Sandbox game) {
        this.game = game;
        director =
                Director.of(scene -> Sandbox.GAME.presenter(game.world, scene)).orElseThrow();
        director.follow(0);
        draw();
    }

    public Scene scene() {
        return director.scene();
    }

    public View view() {
        return scene().views().get(0);
    }

    /** Presses keys together. An open menu has the first say, as in a frontend. */
    public void press(Key... keys) {
        for (Key key : keys) {
            if (view().cursor().takes(key)) {
                view().cursor().press(key);
            } else {
                controller.actions().stream()
                        .filter(action -> action.defaults().contains(key))
                        .forEach(controller::tap);
            }
        }
        director.presenter().steer(0, controller, game.intent(0));
        controller.endFrame();
        game.tick(1);
        draw();
    }

    public void draw() {
        director.frame(game.simulation.tick(), 1, 0, game.simulation.events());
    }

    public String hud() {
        return view().panels().stream()
                .flatMap(panel -> panel.lines().stream())
                .map(line -> line.text() + " " + line.detail())
                .collect(Collectors.joining("\n"));
    }

    /** The models in this frame. */
    public List<Model> models() {
        return scene().models().stream()
                .filter(batch -> batch.size() > 0)
                .map(Batch::shape)
                .toList();
    }
}
