package dev.rowlock.dungeon.look.skill;

import dev.rowlock.dungeon.look.kit.Facet;
import dev.rowlock.dungeon.look.kit.Page;
import dev.rowlock.dungeon.look.kit.Place;
import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.dungeon.look.kit.SkillKeys;
import dev.rowlock.dungeon.look.kit.Sounds;
import dev.rowlock.dungeon.skill.Classes;
import dev.rowlock.dungeon.skill.SkillControls;
import dev.rowlock.dungeon.skill.SkillEvents;
import dev.rowlock.dungeon.skill.SkillSlots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import java.util.List;
import java.util.stream.Stream;

/** Shows classes, skills, the flask and the block, and sends their presses. */
public final class ClassesLook implements Facet {
    /** What it lets a player do. */
    public static final List<Action> ACTIONS = Stream.concat(
                    SkillKeys.ALL.stream(), Stream.of(SkillBar.FLASK, SkillBar.BLOCK))
            .toList();

    private final World world;
    private final Classes classes;
    private final Sounds<Cue> sounds;
    private final SkillBar bar;
    private final SkillFigures figures;
    private final Flourishes flourishes;
    private final SkillPage page;

    /** Declares its models and sounds in the scene. */
    public ClassesLook(World world, Scene scene, Senses senses) {
        this.world = world;
        classes = world.classes();
        List<SkillFace> faces = SkillFace.of(world);
        bar = new SkillBar(classes, scene, faces);
        figures = new SkillFigures(world, scene, faces);
        sounds = senses.sounds(Cue.class);
        flourishes = new Flourishes(classes, scene, senses, sounds, faces);
        page = new SkillPage(world, faces);
    }

    @Override
    public void react(Events events, int event) {
        SkillEvents kinds = classes.events;
        EventType type = events.type(event);
        int source = events.source(event);
        int x = Place.x(events, event);
        int y = Place.y(events, event);
        if (type == kinds.used) {
            flourishes.used(source, Place.after(events, event, 0), x, y, world.pilots().z[source]);
        } else if (type == kinds.pulsed) {
            flourishes.pulsed(
                    SkillSlots.pilotOf(source), Place.after(events, event, 0), x, y, Place.after(events, event, 1));
        } else if (type == kinds.drank) {
            flourishes.drank(x, y, world.pilots().z[source]);
        } else if (type == kinds.reflected) {
            flourishes.reflected(source, x, y, world.pilots().z[source]);
        } else if (type == kinds.skillRefused || type == kinds.flaskRefused) {
            bar.noteRefusal(source, events.value(event, 0), type == kinds.flaskRefused);
            sounds.playFor(source, Cue.REFUSED);
        } else if (type == kinds.chosen) {
            sounds.playFor(source, Cue.CHOSEN);
        }
    }

    @Override
    public void draw() {
        figures.draw();
    }

    @Override
    public void compose(View view) {
        if (world.pilots().isAlive(view.pilot())) {
            bar.compose(view);
        }
    }

    @Override
    public void steer(int pilot, Controller controller, Intent intent) {
        SkillControls controls = classes.controls;
        intent.set(controls.block, controller.isHeld(SkillBar.BLOCK));
        if (controller.wasPressed(SkillBar.FLASK)) {
            intent.press(controls.drink);
        }
        for (int slot = 0; slot < SkillSlots.PER_PILOT; slot++) {
            if (controller.wasPressed(SkillKeys.ALL.get(slot))
                    && !world.arsenal().hands.isChoosing(pilot)) {
                intent.press(controls.use, slot);
            }
        }
    }

    @Override
    public List<Page> pages() {
        return List.of(page);
    }
}
