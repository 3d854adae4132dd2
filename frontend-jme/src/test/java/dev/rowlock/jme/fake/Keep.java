package dev.rowlock.jme.fake;

import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.BeamStyle;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.FogStyle;
import dev.rowlock.sim.look.Glow;
import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.look.Icons;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.TileStyle;
import dev.rowlock.sim.look.TileStyle.Texture;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Dialogue;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Menu;
import dev.rowlock.sim.scene.MenuEntry;
import dev.rowlock.sim.scene.MenuPage;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Panel.Anchor;
import dev.rowlock.sim.scene.Presenter;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Slot;
import dev.rowlock.sim.scene.Terrain;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Verb;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import java.util.ArrayList;
import java.util.List;

/** A stroll through a keep with fog, ledges, lava, a bridge, a map and a bag: all that a {@link Swarm} lacks. */
public final class Keep implements Presenter {
    private static final FogStyle FOG = new FogStyle(0.8f, 0.25f, 2);
    private static final BeamStyle RAIL = new BeamStyle(0.16f, 0, 0.4f);
    private static final BeamStyle ARC = new BeamStyle(0.1f, 0.22f, 0.3f);
    private static final TileStyle LAVA = new TileStyle('~', 0x3A1410, 0, Texture.MOLTEN, 0xFF6A1A);
    private static final TileStyle ROCK = new TileStyle('.', 0x3A3546, 0, Texture.ROUGH, 0x1E1B28);
    private static final TileStyle BRIDGE = new TileStyle('=', 0x6A6F88, 0, Texture.GRATE, 0x23263A);
    private static final List<Icon> ICONS =
            List.of(Icons.SWORD, Icons.POTION, Icons.SHIELD, Icons.BOLT, Icons.HELMET, Icons.RING, Icons.GEM);
    private static final int[] RARITIES = {0xC9D1E8, 0x4F8BFF, 0xFFD447, 0xFF8844, 0xB79CFF};
    private static final String[] PLAN = {
        "##################################",
        "#.....#####......22222#####......#",
        "#.....#####......22222#####......#",
        "#.............../22222...........#",
        "#.............../22222...........#",
        "#.....#####.......==..#####......#",
        "###..######..#....==..#####......#",
        "###..######.......==..#######..###",
        "###..######..~~~~~==..#######..###",
        "#,,,,,,,###.~~~~~.==#.#######..###",
        "#,,,,,,,,,,.......==.............#",
        "#,,#,,,,,,,.......==.............#",
        "#,,,,,,,###..#....==..#####......#",
        "#,,,,,,,###.11....==..#####......#",
        "#,,,,,,,###.11........#####......#",
        "##################################"
    };

    public final Menu bag;
    public final List<String> choices = new ArrayList<>();
    public float x = 15.5f;
    public float y = 10.8f;
    public float elevation;
    public boolean isTalking;
    public float credits;

    private final Scene scene;
    private final Batch<Model> bodies;
    private final Batch<Glow> bullets;

    Keep(Scene scene) {
        this.scene = scene;
        bag = scene.declareMenu();
        bodies = scene.declare(Model.disc(0.4), 16);
        bullets = scene.declare(new Glow('*', 1, true), 16).overFog();
        scene.terrain().reset(PLAN[0].length(), PLAN.length, TileStyle.FLOOR);
        for (int row = 0; row < PLAN.length; row++) {
            for (int column = 0; column < PLAN[row].length(); column++) {
                lay(scene.terrain(), column, row);
            }
        }
    }

    @Override
    public void draw() {
        // The eye never rests, so that the fog is worked out afresh in every frame.
        x += 0.001f * (float) Math.sin(scene.seconds() * 9);
        bodies.add(0, fixed(x), fixed(y)).at(fixed(elevation)).tint(Colors.ofPilot(0));
        scene.light(x, y, 7, 0xFFE9C4, 0.7f);
        for (int i = 1; i < 12; i++) {
            Batch<Model>.Instance foe = bodies.add(i, fixed(2.8f * i), fixed(i % 2 == 0 ? 10.6f : 3.7f))
                    .tint(0xFF8844);
            scene.label(foe.x(), foe.y(), 1, TextSize.SMALL, Colors.TEXT).text().append("Foe");
            bullets.add(i, fixed(2.5f * i), fixed(6.5f)).scale(0.14f).tint(0xFF4D8D);
        }
        bodies.add(12, fixed(19), fixed(7)).at(Fixed.of(2)).tint(0x6BF178);
        bodies.add(13, fixed(16.5f), fixed(13)).at(Fixed.ONE).tint(0xB79CFF);
        scene.lane(21, 10.9f, 28, 11.5f, 1.1f, 0xFF4D5E, 0.9f).filled(0.4f).overFog();
        scene.sector(11.2f, 10.6f, 3, 0.3f, 1.2f, 0xFFB347, 0.9f).filled(0.6f);
        scene.beam(RAIL, x, y, 4, 11.4f, 0x3FD8FF, 1);
        scene.beam(ARC, x, y, 14.5f, 4, 0xB79CFF, 1);
    }

    @Override
    public void compose(View view) {
        view.camera().lookAt(x, y, 26, 15);
        view.camera().followElevation(elevation);
        view.fog().lookFrom(x, y, 12, FOG);
        view.minimap().show(x, y, 40);
        view.minimap().reveal(0, 0, 23, 16);
        view.minimap().dot(x, y, 1, Colors.ofPilot(0));
        view.minimap().dot(60, 3, 1.2f, 0xFF4D5E);
        Panel belt = view.panel(Anchor.BOTTOM);
        for (int i = 0; i < 4; i++) {
            Slot slot = belt.slot(RARITIES[i]).icon(ICONS.get(i)).prompt(FakeApplication.ACTIONS.get(i));
            slot.cooldown(i == 3 ? 0.6f : 0).selected(i == 0).count().append(12 * i);
        }
        belt.slot(Colors.MUTED);
        if (isTalking) {
            Dialogue talk = view.say(0xFFD447).portrait(Icons.PERSON).prompt(Action.UP);
            talk.speaker().append("The keeper");
            talk.text()
                    .append(
                            "The bridge is older than the keep, and the fire under it is older than both. Mind the gap.");
        }
        if (credits > 0) {
            Panel roll = view.rollCredits(credits);
            roll.line(TextSize.TITLE).text().append("The Keep");
            Line role = roll.line(TextSize.NORMAL);
            role.text().append("Flown by");
            role.detail().append("Pilot 1");
        }
        if (bag.isOpen(view.pilot())) {
            fill(bag.page(view));
        }
    }

    @Override
    public void steer(int pilot, Controller controller, Intent intent) {}

    /** Notes what a pilot has chosen, as a presenter's steering would. */
    public void noteChoice(int pilot) {
        for (Verb verb : Verb.values()) {
            if (bag.chosen(pilot, verb) != Menu.NOTHING) {
                choices.add(pilot + " " + verb + " " + bag.chosen(pilot, verb));
            }
        }
    }

    private static void fill(MenuPage page) {
        page.title().append("Bag");
        page.note().append("17 of 24 places used");
        if (page.tab("Items")) {
            page.grid(6).heading().append("Worn");
            addItems(page, 0, 5);
            page.grid(6).heading().append("Carried");
            addItems(page, 5, 29);
        }
        if (page.tab("Stash")) {
            page.list().heading().append("Kept safe");
            addItems(page, 0, 22);
        }
        if (page.tab("Journal")) {
            page.tooltip().line(TextSize.NORMAL).text().append("Cross the bridge");
            page.tooltip().bar(TextSize.SMALL, 0x6BF178, 0.4f, 10).text().append("2 of 5 foes");
        }
    }

    private static void addItems(MenuPage page, int from, int to) {
        for (int id = from; id < to; id++) {
            MenuEntry entry = page.entry(id, RARITIES[id % RARITIES.length])
                    .marked(id == 1)
                    .dimmed(id >= 22);
            if (id < 22) {
                entry.icon(ICONS.get(id % ICONS.size()))
                        .verb(Verb.FIRST, "Equip")
                        .verb(Verb.SECOND, "Drop");
                entry.title().append("Item ").append(id);
                entry.detail().append(id);
            }
            if (entry.isFocused()) {
                page.tooltip()
                        .line(TextSize.NORMAL, entry.color())
                        .text()
                        .append("Item ")
                        .append(id);
                Line damage = page.tooltip().line(TextSize.SMALL);
                damage.text().append("Damage");
                damage.detail().append("+12%");
                page.tooltip()
                        .line(TextSize.SMALL, Colors.MUTED)
                        .text()
                        .append("Its edge was ground on the stones of the bridge, and it has not dulled since.");
            }
        }
    }

    private static void lay(Terrain terrain, int column, int row) {
        switch (PLAN[row].charAt(column)) {
            case '#' -> terrain.set(column, row, TileStyle.WALL);
            case ',' -> terrain.set(column, row, ROCK);
            case '1' -> terrain.setElevation(column, row, 0.4f);
            case '2' -> terrain.setElevation(column, row, 1);
            case '/' -> terrain.setRamp(column, row, 0.5f, 1, 0);
            case '=' -> terrain.setPlatform(column, row, 0, BRIDGE, 2);
            case '~' -> {
                terrain.set(column, row, LAVA);
                terrain.setElevation(column, row, -0.15f);
            }
            default -> {}
        }
    }

    private static int fixed(float tiles) {
        return Math.round(tiles * Fixed.ONE);
    }
}
