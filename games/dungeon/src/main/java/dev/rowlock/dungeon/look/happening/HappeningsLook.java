package dev.rowlock.dungeon.look.happening;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.happening.Altars;
import dev.rowlock.dungeon.happening.Fortune;
import dev.rowlock.dungeon.happening.Goblin;
import dev.rowlock.dungeon.happening.HappeningSpec;
import dev.rowlock.dungeon.happening.Happenings;
import dev.rowlock.dungeon.look.kit.Facet;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Place;
import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.dungeon.look.kit.Sounds;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.world.Campaign;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Moment;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Units;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.state.Table;
import java.util.List;
import java.util.Optional;

/** Shows the floor's event and its shrines. */
public final class HappeningsLook implements Facet {
    private static final int CURSE = 0xE0508F;
    private static final Burst SURGE = new Burst(36, 6, 0.9f, 0.1f);
    private static final Burst COINS = new Burst(110, 13, 1.3f, 0.12f);

    private final Enemies enemies;
    private final Happenings happenings;
    private final Goblin goblin;
    private final Altars altars;
    private final Scene scene;
    private final Sounds<Cue> sounds;
    private final List<String> eventNames;
    private final ShrineFigures shrines;
    private final Batch<Model> altarBatch;

    private boolean wasTaunting;

    /** Declares its models and sounds in the scene. */
    public HappeningsLook(World world, Campaign campaign, Scene scene, Senses senses) {
        this.scene = scene;
        enemies = world.enemies();
        happenings = campaign.happenings();
        goblin = happenings.goblin;
        altars = happenings.altars;
        sounds = senses.sounds(Cue.class);
        eventNames = Words.titles(happenings.fortune.entries.ids());
        shrines = new ShrineFigures(happenings, scene);
        altarBatch = scene.declare(Stonework.altar(), altars.capacity()).showing("altars");
    }

    @Override
    public void react(Events events, int event) {
        EventType type = events.type(event);
        if (type == happenings.shrines.blessed) {
            flare(events, event, SURGE, shrines.colorOf(Place.after(events, event, 0)), Cue.BLESSED);
        } else if (type == goblin.bolted) {
            flare(events, event, SURGE, Palette.GOLD, Cue.BOLTED);
        } else if (type == goblin.escaped) {
            flare(events, event, SURGE, Palette.EXPERIENCE, Cue.ESCAPED);
        } else if (type == goblin.slain || type == altars.paid) {
            flare(events, event, COINS, Palette.GOLD, Cue.JACKPOT);
        } else if (type == altars.called) {
            flare(events, event, SURGE, CURSE, Cue.CALLED);
        }
    }

    @Override
    public void draw() {
        shrines.draw();
        for (int altar = 0; altar < altars.size(); altar++) {
            drawAltar(altar);
        }
        int enemy = goblin.row();
        if (enemy != Table.NO_ROW) {
            drawGoblin(enemy, Units.tiles(enemies.x[enemy]), Units.tiles(enemies.y[enemy]));
        }
        wasTaunting = goblin.isTaunting();
    }

    @Override
    public void compose(View view) {
        shrines.compose(view);
        int enemy = goblin.row();
        if (enemy != Table.NO_ROW && goblin.ticksLeft() > 0) {
            Line bar = view.panel(Panel.Anchor.TOP)
                    .bar(TextSize.SMALL, 0xB8860B, (float) enemies.hp[enemy] / enemies.maxHp[enemy], 18);
            bar.text().append(eventName());
            bar.detail().append("escapes in ").append(Words.secondsLeft(goblin.ticksLeft()));
        } else if (enemy != Table.NO_ROW) {
            announce(view, Palette.GOLD, "Asleep on this floor");
        } else if (altars.size() > 0 && altars.wave[0] > 0) {
            announce(view, CURSE, "Wave ").append(altars.wave[0]).append(" of ").append(altars.waves());
        } else if (altars.size() > 0) {
            announce(view, CURSE, "Somewhere on this floor");
        } else if (happenings.fortune.number() != Fortune.QUIET
                && happenings.fortune.event() instanceof HappeningSpec.Event.Frenzy) {
            announce(view, Palette.DANGER, "Faster enemies, more loot");
        }
    }

    @Override
    public Optional<Moment> moment(Events events, int event) {
        if (events.type(event) == goblin.slain) {
            return Optional.of(new Moment("A loot goblin was caught", Palette.GOLD));
        }
        return events.type(event) == goblin.escaped
                ? Optional.of(new Moment("A loot goblin got away", Colors.MUTED))
                : Optional.empty();
    }

    private String eventName() {
        return eventNames.get(happenings.fortune.number());
    }

    private StringBuilder announce(View view, int color, String words) {
        Panel panel = view.panel(Panel.Anchor.TOP_RIGHT).boxed();
        panel.line(TextSize.SMALL, color).text().append(eventName());
        return panel.line(TextSize.SMALL, Colors.MUTED).text().append(words);
    }

    private void flare(Events events, int event, Burst burst, int color, Cue cue) {
        int x = Place.x(events, event);
        int y = Place.y(events, event);
        scene.effects().burst(burst, x, y, color);
        scene.effects().ripple(3, x, y, color);
        sounds.of(cue).playAt(x, y);
    }

    private void drawAltar(int altar) {
        var figure = altarBatch
                .add(altar, altars.x[altar], altars.y[altar])
                .tint(CURSE)
                .row(altar);
        scene.light(figure.x(), figure.y(), 5, CURSE, 0.7f);
        if (altars.wave[altar] == 0) {
            scene.label(figure.x(), figure.y(), 2, TextSize.NORMAL, CURSE)
                    .text()
                    .append(eventName());
            scene.label(figure.x(), figure.y(), 1.5f, TextSize.SMALL, Colors.TEXT)
                    .text()
                    .append("Touch it, if you dare");
        } else if (altars.callTicks[altar] > 0) {
            float gathered = 1 - (float) altars.callTicks[altar] / Altars.CALL_TICKS;
            scene.ring(figure.x(), figure.y(), Units.tiles(Altars.RING) + 0.4f, 0.1f + 0.7f * gathered, CURSE, 0.5f)
                    .overFog();
        }
    }

    private void drawGoblin(int enemy, float x, float y) {
        float z = Units.tiles(enemies.z[enemy]);
        scene.light(x, y, 4, Palette.GOLD, 0.7f);
        if (goblin.isTaunting()) {
            scene.label(x, y, 1.5f, TextSize.NORMAL, Palette.GOLD).at(z).text().append("Too slow!");
            scene.ring(x, y, 0.7f + (float) goblin.ticksLeft() / Ticks.PER_SECOND, 0.15f, Palette.EXPERIENCE, 0.9f)
                    .at(z);
            if (!wasTaunting) {
                sounds.of(Cue.TAUNTED).playAt(enemies.x[enemy], enemies.y[enemy]);
            }
        } else if (goblin.ticksLeft() == 0) {
            scene.label(x, y, 1.7f, TextSize.SMALL, Palette.GOLD).at(z).text().append(eventName());
        }
    }
}
