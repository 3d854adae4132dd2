package dev.rowlock.dungeon;

import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.scene.Director;
import dev.rowlock.sim.scene.Moment;
import dev.rowlock.sim.scene.Presenter;
import dev.rowlock.sim.scene.Results;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A sandbox with a view for each pilot, and a controller for the first. */
public final class Screen {
    public final Sandbox box;
    public final Director director;
    public final Scene scene;
    public final Controller controller = new Controller(Sandbox.GAME.actions());

    public Screen(int pilots) {
        this(Sandbox.QUIET, pilots);
    }

    public Screen(Content content, int pilots) {
        this(new Sandbox(content, pilots));
    }

    public Screen(Sandbox box) {
        this.box = box;
        director =
                Director.of(fresh -> Sandbox.GAME.presenter(box.world, fresh)).orElseThrow();
        director.follow(IntStream.range(0, box.world.roster().presentCount()).toArray());
        scene = director.scene();
        draw();
    }

    public List<String> labels() {
        return scene.labels().stream().map(label -> label.text().toString()).toList();
    }

    public static Action action(String name) {
        return Sandbox.GAME.actions().stream()
                .filter(action -> action.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    public void draw() {
        drawAfter(0);
    }

    public void drawAfter(double seconds) {
        director.frame(box.simulation.tick(), 1, seconds, box.simulation.events());
    }

    public void steer() {
        director.presenter().steer(0, controller, box.intent(0));
    }

    public View view(int pilot) {
        return scene.views().get(pilot);
    }

    public String hud(int pilot) {
        return view(pilot).panels().stream()
                .flatMap(panel -> panel.lines().stream())
                .map(line -> line.text() + " " + line.detail())
                .collect(Collectors.joining("\n"));
    }

    public List<String> moments() {
        return IntStream.range(0, box.log.size())
                .mapToObj(event -> director.presenter().moment(box.log, event))
                .flatMap(Optional::stream)
                .map(Moment::label)
                .toList();
    }

    /** As after a patch, which replaces the presenter. */
    public Results resultsOfASuccessor() {
        Presenter successor = Director.of(fresh -> Sandbox.GAME.presenter(box.world, fresh))
                .orElseThrow()
                .presenter();
        successor.keepScoreFrom(director.presenter());
        return successor.results();
    }
}
