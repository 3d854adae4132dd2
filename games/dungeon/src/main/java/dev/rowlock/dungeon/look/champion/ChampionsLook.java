package dev.rowlock.dungeon.look.champion;

import dev.rowlock.dungeon.champion.Affix;
import dev.rowlock.dungeon.champion.Champions;
import dev.rowlock.dungeon.champion.Packs;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.look.kit.Facet;
import dev.rowlock.dungeon.look.kit.ModelBuilder;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Place;
import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.dungeon.look.kit.Sounds;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.world.Campaign;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.look.BeamStyle;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Moment;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Units;
import dev.rowlock.sim.state.Table;
import java.util.List;
import java.util.Optional;

/** Rings a pack in gold, and gives its leader a name, a health ring and an aura for each affix. */
public final class ChampionsLook implements Facet {
    private static final Model CROWN = new ModelBuilder()
            .around(
                    5,
                    ModelBuilder.plate(Outline.polygon(4, 0.17).moved(0.42, 0), 1.5, 2.1)
                            .tapered(0)
                            .colored(Palette.GOLD)
                            .glowing(0.8)
                            .spinning(0.1))
            .build(' ');
    private static final BeamStyle LINK = new BeamStyle(0.06f, 0, 0);
    private static final BeamStyle DRAIN = new BeamStyle(0.14f, 0.2f, 0.6f);
    private static final Burst DOWNFALL = new Burst(70, 12, 1, 0.13f);
    private static final float LINE_HEIGHT = 0.5f;

    private final Enemies enemies;
    private final Champions champions;
    private final Packs packs;
    private final EventType landed;
    private final Scene scene;
    private final Sounds<Cue> sounds;
    private final List<String> enemyNames;
    private final List<String> affixNames = Words.titles(Affix.IDS);
    private final List<Aura> auras = Affix.ALL.stream().map(Aura::of).toList();
    private final List<Batch<Model>> auraBatches;
    private final Batch<Model> crowns;
    private final Omens omens;

    /** Declares its models and sounds in the scene. */
    public ChampionsLook(World world, Campaign campaign, Scene scene, Senses senses) {
        this.scene = scene;
        enemies = world.enemies();
        champions = campaign.champions();
        packs = champions.packs;
        landed = world.foes().strikes.landed;
        sounds = senses.sounds(Cue.class);
        enemyNames = Words.titles(enemies.kinds.ids());
        auraBatches = auras.stream()
                .map(aura -> scene.declare(aura.model(), packs.capacity()))
                .toList();
        crowns = scene.declare(CROWN, packs.capacity());
        omens = new Omens(world.foes().strikes, scene, sounds, auras);
    }

    @Override
    public void react(Events events, int event) {
        EventType type = events.type(event);
        int x = Place.x(events, event);
        int y = Place.y(events, event);
        if (type == champions.marked) {
            omens.mark(events.source(event), Place.after(events, event, 0));
        } else if (type == landed) {
            omens.land(events.source(event), x, y);
        } else if (type == champions.fed) {
            scene.effects()
                    .beam(
                            DRAIN,
                            x,
                            y,
                            Place.after(events, event, 0),
                            Place.after(events, event, 1),
                            colorOf(Affix.VAMPIRIC));
            sounds.of(Cue.FED).playAt(x, y);
        } else if (type == champions.slain) {
            scene.effects().burst(DOWNFALL, x, y, Palette.GOLD);
            sounds.of(Cue.SLAIN).playAt(x, y);
        }
    }

    @Override
    public void draw() {
        omens.draw();
        for (int pack = 0; pack < packs.size(); pack++) {
            int leader = packs.leader(pack);
            if (leader != Table.NO_ROW) {
                drawLeader(pack, leader);
            }
            for (int i = 0; i < packs.minionCount(pack); i++) {
                drawMinion(pack, leader, packs.minion(pack, i));
            }
        }
    }

    @Override
    public Optional<Moment> moment(Events events, int event) {
        return events.type(event) == champions.slain
                ? Optional.of(new Moment("A champion was slain", Palette.GOLD))
                : Optional.empty();
    }

    private void drawLeader(int pack, int leader) {
        float radius = Units.tiles(enemies.radius[leader]);
        var crown = crowns.add(enemies.id[leader], enemies.x[leader], enemies.y[leader])
                .at(enemies.z[leader])
                .scale(radius);
        float x = crown.x();
        float y = crown.y();
        float z = crown.elevation();
        float height = radius + 1.1f;
        int rank = 0;
        for (int affix = 0; affix < auras.size(); affix++) {
            if (packs.has(pack, Affix.ALL.get(affix))) {
                auraBatches
                        .get(affix)
                        .add(enemies.id[leader], enemies.x[leader], enemies.y[leader])
                        .at(enemies.z[leader])
                        .scale(radius + 0.1f + 0.14f * rank++);
                scene.label(x, y, height, TextSize.SMALL, auras.get(affix).color())
                        .at(z)
                        .text()
                        .append(affixNames.get(affix));
                height += LINE_HEIGHT;
            }
        }
        scene.label(x, y, height + 0.05f, TextSize.NORMAL, Palette.GOLD)
                .at(z)
                .text()
                .append(enemyNames.get(enemies.kind[leader]))
                .append(" Champion");
        ring(pack, leader, x, y, z);
    }

    private void ring(int pack, int leader, float x, float y, float z) {
        float radius = Units.tiles(enemies.radius[leader]);
        scene.light(x, y, 4, Palette.GOLD, 0.5f);
        scene.ring(x, y, 1.6f * radius + 0.15f, 0.12f, Palette.GOLD, 0.9f).at(z);
        float barY = y + 1.6f * radius + 0.6f;
        scene.lane(x - 0.9f, barY, x + 0.9f, barY, 0.2f, Palette.GOLD, 1)
                .at(z)
                .filled((float) enemies.hp[leader] / enemies.maxHp[leader]);
        if (packs.isShielded(pack)) {
            float shield = 2 * radius + 0.4f;
            scene.ring(x, y, shield, shield, colorOf(Affix.SHIELDING), 0.35f).at(z);
            scene.ring(x, y, shield, 0.15f, colorOf(Affix.SHIELDING), 1).at(z);
        }
        if (packs.has(pack, Affix.VAMPIRIC) && enemies.stance(leader).isAwake()) {
            scene.ring(x, y, Units.tiles(champions.spec.vampiric().range()), 0.05f, colorOf(Affix.VAMPIRIC), 0.3f)
                    .at(z);
        }
    }

    private void drawMinion(int pack, int leader, int minion) {
        if (minion == Table.NO_ROW) {
            return;
        }
        float x = Units.tiles(enemies.x[minion]);
        float y = Units.tiles(enemies.y[minion]);
        float z = Units.tiles(enemies.z[minion]);
        scene.ring(x, y, 1.6f * Units.tiles(enemies.radius[minion]), 0.05f, Palette.GOLD, 0.7f)
                .at(z);
        if (leader != Table.NO_ROW && champions.isLinked(pack, leader, minion)) {
            scene.beam(
                            LINK,
                            Units.tiles(enemies.x[leader]),
                            Units.tiles(enemies.y[leader]),
                            x,
                            y,
                            colorOf(Affix.HEALTH_LINK),
                            0.8f)
                    .at(Units.tiles(enemies.z[leader]), z);
        }
    }

    private int colorOf(Affix affix) {
        return auras.get(affix.number()).color();
    }
}
