package dev.rowlock.jme.fake;

import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.look.Glow;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Sound;
import dev.rowlock.sim.look.TileStyle;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Card;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Presenter;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.SoundCue;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;

/** A fight with some of all that a scene can hold, in which every bullet stays in view. */
public final class Swarm implements Presenter {
    private static final int CENTRE = 32;
    private static final int ENEMIES = 100;
    private static final Burst BURST = new Burst(4, 6, 0.5f, 0.08f);

    public boolean offersCards;

    private final Scene scene;
    private final Batch<Model> enemies;
    private final Batch<Glow> bullets;
    private final SoundCue hit;
    private int frame;

    Swarm(Scene scene, int bulletCount) {
        this.scene = scene;
        enemies = scene.declare(Model.box(0.7, 0.7), ENEMIES).threatening();
        bullets = scene.declare(new Glow('*', 1, true), bulletCount).threatening();
        hit = scene.declare(Sound.beep(440));
        scene.terrain().reset(2 * CENTRE, 2 * CENTRE, TileStyle.FLOOR);
        for (int i = 0; i < 4 * CENTRE * CENTRE; i += 23) {
            scene.terrain().set(i % (2 * CENTRE), i / (2 * CENTRE), TileStyle.WALL);
        }
    }

    @Override
    public void draw() {
        frame++;
        for (int i = 0; i < ENEMIES; i++) {
            enemies.add(i, x(7 * i + 1), y(7 * i + 1)).facing(100 * frame).tint(0xFF8844);
        }
        for (int i = 0; i < bullets.capacity(); i++) {
            bullets.add(i, x(i), y(i)).scale(0.125f).tint(0xFF4D8D);
        }
        for (int i = 0; i < 8; i++) {
            scene.light(CENTRE - 12 + 3 * i, CENTRE, 5, 0x3FD8FF, 0.5f);
        }
        scene.ring(CENTRE, CENTRE, 2, 0.1f, 0x3FD8FF, 1);
        scene.label(CENTRE, CENTRE, 1, TextSize.SMALL, 0xFFFFFF).text().append("Zoë 李 مريم");
        scene.effects().burst(BURST, x(frame), y(frame), 0xFFD447);
        if (frame % 10 == 0) {
            scene.effects().number(1234567890, TextSize.NORMAL, x(frame), y(frame), 0xFFFFFF);
            hit.play();
        }
    }

    @Override
    public void compose(View view) {
        view.camera().lookAt(CENTRE, CENTRE, 32, 18);
        Panel panel = view.panel(Panel.Anchor.TOP_LEFT).boxed();
        panel.bar(TextSize.NORMAL, 0x6BF178, 0.7f, 12).text().append(1234567890);
        panel.line(TextSize.SMALL).prompt(Action.UP).text().append("Move");
        if (offersCards) {
            view.redden(0.5f);
            Card card = view.card(Action.UP, 0xB79CFF);
            card.title().append("Card");
            card.body().append("A description that is long enough to be broken into several lines.");
        }
    }

    @Override
    public void steer(int pilot, Controller controller, Intent intent) {}

    private int x(int index) {
        return spread(index * 0.7548777 + frame * 0.0002 * (index % 7 + 1), 32);
    }

    private int y(int index) {
        return spread(index * 0.5698403 + frame * 0.0002 * (index % 5 + 1), 18);
    }

    private static int spread(double phase, int tiles) {
        return (int) ((CENTRE + (phase - Math.floor(phase) - 0.5) * tiles) * Fixed.ONE);
    }
}
