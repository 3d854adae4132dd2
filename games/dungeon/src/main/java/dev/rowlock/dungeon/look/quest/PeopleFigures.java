package dev.rowlock.dungeon.look.quest;

import dev.rowlock.dungeon.look.kit.Keys;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.people.People;
import dev.rowlock.dungeon.people.Script;
import dev.rowlock.dungeon.quest.Dealings.Business;
import dev.rowlock.dungeon.quest.Quests;
import dev.rowlock.sim.look.Icons;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Dialogue;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import java.util.List;

/** Draws the hub's people, and the prompt or the scene of a pilot who stands by one. */
final class PeopleFigures {
    private static final float NAME_HEIGHT = 2, MARK_HEIGHT = 2.9f;
    private static final float BREATH = 0.015f;
    private static final int HOP = Fixed.ratio(1, 8);

    private final Quests quests;
    private final People people;
    private final Scene scene;
    private final List<Figure> figures;

    PeopleFigures(Quests quests, Scene scene) {
        this.quests = quests;
        this.scene = scene;
        people = quests.talks.people;
        figures = people.spec.people().values().stream()
                .map(person -> Models.costumeOf(person.figure()))
                .map(costume -> new Figure(scene.declare(costume.model(), 1).showing("people"), costume.color()))
                .toList();
    }

    void draw() {
        for (int person = 0; person < figures.size(); person++) {
            Figure figure = figures.get(person);
            var body = figure.batch
                    .add(0, people.x[person], people.y[person])
                    .facing(people.facing[person])
                    .at(people.activity(person) == People.Activity.STEPPING ? HOP : 0)
                    .scale(1 + BREATH * (float) Math.sin(2 * scene.seconds() + person))
                    .tint(figure.color)
                    .row(person);
            scene.light(body.x(), body.y() + 1, 3, figure.color, 0.25f);
            scene.label(body.x(), body.y(), NAME_HEIGHT, TextSize.SMALL, figure.color)
                    .text()
                    .append(people.cast.get(person).name());
            mark(person, body.x(), body.y());
        }
    }

    void compose(View view) {
        int pilot = view.pilot();
        if (quests.talks.partnerOf(pilot) != People.NOBODY) {
            Script.Line line = quests.talks.line(pilot);
            Dialogue box = view.say(figures.get(line.speaker()).color)
                    .portrait(Icons.PERSON)
                    .prompt(Keys.INTERACT);
            box.speaker().append(people.cast.get(line.speaker()).name());
            box.text().append(line.text());
            return;
        }
        int person = people.beside(pilot);
        if (person != People.NOBODY && !view.cursor().isShown()) {
            view.panel(Panel.Anchor.CENTRE)
                    .boxed()
                    .line(TextSize.NORMAL, figures.get(person).color)
                    .prompt(Keys.INTERACT)
                    .text()
                    .append("Talk");
        }
    }

    /** The scene is shared by all who play on this screen, so the mark is for the first of them who has business. */
    private void mark(int person, float x, float y) {
        for (int i = 0; i < scene.views().size(); i++) {
            Business business = quests.dealings.between(scene.views().get(i).pilot(), person);
            if (business != Business.NONE) {
                int color = business == Business.MESSAGE ? QuestsLook.STORY : Palette.GOLD;
                float bob = 0.12f * (float) Math.sin(3 * scene.seconds());
                scene.ring(x, y, 0.85f, 0.07f, color, 0.7f);
                scene.label(x, y, MARK_HEIGHT + bob, TextSize.TITLE, color)
                        .text()
                        .append(business == Business.OFFER ? '!' : '?');
                return;
            }
        }
    }

    private record Figure(Batch<Model> batch, int color) {}
}
