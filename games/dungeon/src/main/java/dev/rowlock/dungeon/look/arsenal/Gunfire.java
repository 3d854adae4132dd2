package dev.rowlock.dungeon.look.arsenal;

import dev.rowlock.dungeon.look.kit.Afterglow;
import dev.rowlock.dungeon.look.kit.Facet;
import dev.rowlock.dungeon.look.kit.Place;
import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.dungeon.look.kit.Sounds;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.weapon.Behaviour;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.dungeon.weapon.Refusal;
import dev.rowlock.dungeon.weapon.WeaponEvents;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.look.BeamStyle;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Units;
import java.util.List;

/** Shows and sounds what weapons do before anything is hit: flashes, beams, swings, blasts, reloads and refusals. */
final class Gunfire implements Facet {
    private static final BeamStyle PELLET = new BeamStyle(0.035f, 0, 0.13f);
    private static final BeamStyle RAIL = new BeamStyle(0.17f, 0, 0.4f);
    private static final BeamStyle LIGHTNING = new BeamStyle(0.07f, 0.25f, 0.2f);
    private static final BeamStyle BLADE = new BeamStyle(0.09f, 0, 0);
    private static final Burst FLASH = new Burst(5, 5, 0.15f, 0.08f);
    private static final Burst SPARKS = new Burst(3, 4, 0.25f, 0.05f);
    private static final Burst FIREBALL = new Burst(30, 9, 0.5f, 0.14f);
    private static final int FIRE = 0xFFA94D;
    private static final float SWING_SECONDS = 0.2f;
    private static final float HEAVY_RECOIL = 0.2f;

    private final World world;
    private final Pilots pilots;
    private final Guns guns;
    private final WeaponEvents kinds;
    private final Scene scene;
    private final Senses senses;
    private final Sounds<Cue> sounds;
    private final Rumbles rumbles;
    private final List<WeaponFace> faces;

    // Each pilot's latest swing. Its direction alternates, by the sign of its spread.
    private final Afterglow swings;
    private final float[] swingRadians = new float[Pilots.SEATS];
    private final float[] swingSpread = new float[Pilots.SEATS];
    private final float[] swingReach = new float[Pilots.SEATS];

    // The end of the latest trace, from which lightning may jump on.
    private int tracedX;
    private int tracedY;
    private int tracedZ;

    Gunfire(World world, Scene scene, Senses senses, Sounds<Cue> sounds, Rumbles rumbles, List<WeaponFace> faces) {
        this.world = world;
        pilots = world.pilots();
        guns = world.arsenal().guns;
        kinds = world.arsenal().events;
        this.scene = scene;
        this.senses = senses;
        this.sounds = sounds;
        this.rumbles = rumbles;
        this.faces = faces;
        swings = new Afterglow(scene, SWING_SECONDS);
    }

    @Override
    public void react(Events events, int event) {
        EventType type = events.type(event);
        int x = Place.x(events, event);
        int y = Place.y(events, event);
        if (type == world.events().shot) {
            fire(Place.after(events, event, 1), x, y, Place.after(events, event, 0));
        } else if (type == kinds.trace) {
            trace(
                    events.source(event) % guns.capacity(),
                    x,
                    y,
                    Place.after(events, event, 0),
                    Place.after(events, event, 1),
                    Place.after(events, event, 2));
        } else if (type == kinds.swing) {
            startSwing(events, event);
        } else if (type == kinds.bounce) {
            scene.effects().at(Place.after(events, event, 1)).burst(SPARKS, x, y, Colors.WHITE);
            sounds.of(Cue.BOUNCE).playAt(x, y);
        } else if (type == kinds.blast) {
            int z = Place.after(events, event, 2);
            scene.effects().at(z).burst(FIREBALL, x, y, FIRE);
            scene.effects().at(z).ripple(Units.tiles(Place.after(events, event, 1)), x, y, FIRE);
            sounds.of(Cue.BLAST).playAt(x, y);
            senses.shake(Place.after(events, event, 0), 0.3f);
        } else if (type == kinds.reloading) {
            sounds.playFor(events.source(event), Cue.RELOADING);
        } else if (type == kinds.reloaded) {
            sounds.playFor(events.source(event), Cue.RELOADED);
        } else if (type == kinds.switched) {
            sounds.playFor(events.source(event), Cue.SWITCHED);
        } else if (type == kinds.refused && events.value(event, 0) != Refusal.TOO_SOON.number()) {
            sounds.playFor(events.source(event), Cue.REFUSED);
        }
    }

    @Override
    public void draw() {
        if (scene.isCut()) {
            swings.forgetAll();
        }
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (swings.left(pilot) > 0) {
                drawSwing(pilot, swings.left(pilot));
            }
        }
    }

    private void fire(int gun, int x, int y, int aim) {
        if (guns.isEmpty(gun)) {
            return;
        }
        int pilot = Guns.pilotOf(gun);
        WeaponFace face = faces.get(guns.weapon[gun]);
        sounds.of(face.sound()).playAt(x, y);
        if (face.recoil() > 0) {
            int reach = pilots.spec.drawnRadius();
            scene.effects()
                    .at(pilots.z[pilot])
                    .burst(FLASH, x + Polar.x(aim, reach), y + Polar.y(aim, reach), face.color());
            senses.shake(pilot, face.recoil());
        }
        senses.rumble(pilot, face.recoil() >= HEAVY_RECOIL ? rumbles.heavyRecoil() : rumbles.lightRecoil());
    }

    private void trace(int gun, int x, int y, int toX, int toY, int toZ) {
        if (guns.isEmpty(gun)) {
            return;
        }
        Behaviour behaviour = guns.spec(gun).behaviour();
        BeamStyle style =
                behaviour instanceof Behaviour.Chain ? LIGHTNING : behaviour instanceof Behaviour.Beam ? RAIL : PELLET;
        int color = Colors.mix(
                ShotFigures.colorOf(guns, gun), faces.get(guns.weapon[gun]).color(), 0.5f);
        int z = x == tracedX && y == tracedY ? tracedZ : pilots.z[Guns.pilotOf(gun)];
        scene.effects().beam(style, x, y, toX, toY, color).at(Units.tiles(z), Units.tiles(toZ));
        tracedX = toX;
        tracedY = toY;
        tracedZ = toZ;
        if (behaviour instanceof Behaviour.Beam) {
            scene.effects().at(toZ).burst(FLASH, toX, toY, color);
        }
    }

    private void startSwing(Events events, int event) {
        int pilot = Guns.pilotOf(events.source(event) % guns.capacity());
        swings.start(pilot);
        swingRadians[pilot] = Units.radians(Place.after(events, event, 0));
        swingSpread[pilot] = Math.copySign(Units.radians(Place.after(events, event, 1)), -swingSpread[pilot]);
        swingReach[pilot] = Units.tiles(Place.after(events, event, 2));
    }

    /** The blade crosses the cone in the first half of the time, and the ground that it cut fades behind it. */
    private void drawSwing(int pilot, float left) {
        float x = Units.tiles(pilots.x[pilot]);
        float y = Units.tiles(pilots.y[pilot]);
        float z = Units.tiles(pilots.z[pilot]);
        float reach = swingReach[pilot];
        float start = swingRadians[pilot] - swingSpread[pilot];
        float swept = 2 * swingSpread[pilot] * Math.min(0.25f + 1.5f * (1 - left), 1);
        int color = ShotFigures.colorOf(guns, guns.inHand(pilot));
        scene.sector(x, y, reach, start + swept / 2, Math.abs(swept), color, 0.8f * left)
                .at(z);
        float alongX = (float) Math.cos(start + swept);
        float alongY = (float) Math.sin(start + swept);
        float hilt = Units.tiles(pilots.spec.drawnRadius());
        scene.beam(BLADE, x + alongX * hilt, y + alongY * hilt, x + alongX * reach, y + alongY * reach, color, left)
                .at(z, z);
    }
}
