package dev.rowlock.dungeon.look.arsenal;

import dev.rowlock.dungeon.enemy.EnemySpec;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.look.foes.FoesLook;
import dev.rowlock.dungeon.look.kit.Facet;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Place;
import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.dungeon.look.kit.Sounds;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Units;
import dev.rowlock.sim.state.Table;
import java.util.List;

/** Shows and sounds hits and kills, by their tier, and the levels that follow. */
final class Impacts implements Facet {
    private static final Burst FUMES = new Burst(2, 1.5f, 0.6f, 0.09f);
    private static final Burst CONFETTI = new Burst(40, 11, 1, 0.1f);
    private static final int NO_SOURCE = -1;

    private final World world;
    private final Pilots pilots;
    private final Scene scene;
    private final Senses senses;
    private final Sounds<Cue> sounds;
    private final Rumbles rumbles;
    private final Tiers tiers = Senses.read("hits.json", Tiers.class);
    private final List<Integer> enemyColors;
    private int criticalSource = NO_SOURCE;

    // The latest kill, which comes just before the hit that made it.
    private int killedId;
    private int killedZ;

    Impacts(World world, Scene scene, Senses senses, Sounds<Cue> sounds, Rumbles rumbles) {
        this.world = world;
        pilots = world.pilots();
        this.scene = scene;
        this.senses = senses;
        this.sounds = sounds;
        this.rumbles = rumbles;
        enemyColors = FoesLook.colorsOf(world);
    }

    @Override
    public void react(Events events, int event) {
        GameEvents kinds = world.events();
        EventType type = events.type(event);
        int x = Place.x(events, event);
        int y = Place.y(events, event);
        int pilot = Place.after(events, event, 0);
        if (type == world.arsenal().events.critical) {
            criticalSource = events.source(event);
        } else if (type == kinds.hit) {
            int damage = Place.after(events, event, 2);
            int z = zOf(Place.after(events, event, 1), pilot);
            land(
                    tiers.of(damage, events.source(event) == criticalSource),
                    pilot,
                    damage,
                    x,
                    y,
                    z,
                    Colors.ofPilot(pilot));
            criticalSource = NO_SOURCE;
        } else if (type == kinds.poison) {
            scene.effects().at(zOf(Place.after(events, event, 1), pilot)).burst(FUMES, x, y, Palette.POISON);
        } else if (type == kinds.kill) {
            killedId = events.source(event);
            killedZ = Place.after(events, event, 2);
            kill(pilot, Place.after(events, event, 1), x, y, killedZ);
        } else if (type == kinds.levelUp) {
            levelUp(events.source(event));
        } else if (type == world.arsenal().dealer.picked) {
            sounds.of(Cue.PICK).play();
        }
    }

    /** The height of an enemy that a pilot has hurt, or failing that the pilot's. */
    private int zOf(int enemyId, int pilot) {
        int enemy = world.enemies().rowOf(enemyId);
        if (enemy != Table.NO_ROW) {
            return world.enemies().z[enemy];
        }
        return enemyId == killedId ? killedZ : pilots.z[pilot];
    }

    private void kill(int pilot, int kind, int x, int y, int z) {
        EnemySpec spec = world.enemies().kinds.get(kind);
        land(tiers.kill(), pilot, spec.experience(), x, y, z, enemyColors.get(kind));
        scene.effects().at(z).ripple(0.5f + 2.5f * Units.tiles(spec.radius()), x, y, Palette.GOLD);
        if (pilots.stats.count(pilot, Stat.LEECH) > 0 && pilots.isAlive(pilot)) {
            scene.effects().at(pilots.z[pilot]).burst(FUMES, pilots.x[pilot], pilots.y[pilot], Palette.HEALTH);
            senses.rumble(pilot, rumbles.leech());
        }
    }

    private void land(Tiers.Tier tier, int pilot, int number, int x, int y, int z, int color) {
        scene.effects().at(z).burst(tier.burst(), x, y, color);
        sounds.of(tier.sound()).playAt(x, y);
        senses.shake(pilot, tier.shake());
        // Friends' numbers would only hide bullets.
        if (scene.viewOf(pilot) != null) {
            scene.effects().at(z).number(number, tier.numberSize(), x, y, tier.numberRgb());
        }
    }

    private void levelUp(int pilot) {
        scene.effects().at(pilots.z[pilot]).burst(CONFETTI, pilots.x[pilot], pilots.y[pilot], Palette.GOLD);
        scene.effects().at(pilots.z[pilot]).ripple(3, pilots.x[pilot], pilots.y[pilot], Palette.GOLD);
        sounds.of(Cue.LEVEL_UP).play();
        senses.rumble(pilot, rumbles.levelUp());
    }
}
