package dev.rowlock.golden.dungeon;

import static dev.rowlock.golden.dungeon.Hurried.GAME;

import dev.rowlock.dungeon.arsenal.Arsenal;
import dev.rowlock.dungeon.drone.Drones;
import dev.rowlock.dungeon.hull.Hulls;
import dev.rowlock.dungeon.loadout.Mount;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.skill.Classes;
import dev.rowlock.dungeon.weapon.Armoury;
import dev.rowlock.net.match.RowObserver;
import dev.rowlock.sim.content.Content;
import java.util.Set;
import java.util.stream.Collectors;

/** Eight pilots take the whole arsenal against every enemy, and then fall. */
final class SurvivalTour {
    private static final String BOSSES = "['warden', 'weaver', 'phantom', 'fencer', 'toller']";

    /** What Survival has no place for, and what comes only with the end of a run. */
    private static final Set<String> ELSEWHERE = Set.of(
            "enemy dummy",
            "event roused",
            "event thrown",
            "event burned",
            "event itemStashed",
            "event down",
            "event runEnded");

    private SurvivalTour() {}

    static void play(RowObserver recorder) {
        Content content = content();
        try (var crew = new Crew(Hurried.setup("survival", 1).withContent(content), Pilots.SEATS, recorder)) {
            crew.forEachPilot(pilot -> outfit(crew, pilot));
            crew.forEachPilot(crew::autopilot);
            interruptions(crew);
            var drill = new Drill(crew);
            crew.reachBy(drill, "weapon", "skill", "drone");

            crew.issue(crew.simulation.tunables().command("hardTuning", 1));
            // Bots dodge too well to suffer every attack, so two pilots stand and take them.
            crew.steer(
                    0, intent -> intent.set(crew.world().classes().controls.block, crew.simulation.tick() % 90 < 20));
            crew.handsOff(1);
            crew.reachAllBut(
                    ELSEWHERE,
                    () -> {
                        drill.run();
                        endAnyHold(crew);
                    },
                    "event",
                    "enemy");

            crew.patch(Hurried.deadly(content));
            crew.forEachPilot(crew::handsOff);
            crew.reachBy(() -> endAnyHold(crew), "event runEnded");
            crew.playUntil("the next run", () -> crew.world().pilots().livingCount() > 0);
        }
    }

    /** Seats differ in all that can be chosen. */
    static void outfit(Crew crew, int pilot) {
        Arsenal arsenal = crew.world().arsenal();
        Hulls hulls = crew.world().hulls();
        Drones drones = crew.world().drones();
        Classes classes = crew.world().classes();
        int last = arsenal.armoury.weapons.size() - 1;
        int first = pilot % last;
        int mod = pilot % arsenal.armoury.mods.size();
        choose(crew, pilot, Mount.SECOND_WEAPON, Armoury.NONE);
        choose(crew, pilot, Mount.FIRST_WEAPON, first);
        choose(crew, pilot, Mount.SECOND_WEAPON, last);
        if (arsenal.armoury.fits(mod, first)) {
            choose(crew, pilot, Mount.FIRST_MOD, mod);
        }
        choose(crew, pilot, Mount.PERK, pilot % arsenal.armoury.perks.size());
        int hull = pilot % hulls.fleet.kinds.size();
        if (hull != hulls.fleet.hull[pilot]) {
            crew.send(pilot, hulls.refit.newCommand().set(hulls.refit.hull, hull));
        }
        int drone = pilot % drones.bays.kinds.size();
        if (drone != drones.bays.kind[pilot]) {
            crew.send(pilot, drones.swap.newCommand().set(drones.swap.drone, drone));
        }
        int vocation = pilot % classes.vocations.kinds.size();
        if (vocation != classes.vocations.kind[pilot]) {
            crew.send(pilot, classes.choose.newCommand().set(classes.choose.kind, vocation));
        }
    }

    private static void choose(Crew crew, int pilot, Mount mount, int choice) {
        var command = crew.world().arsenal().choose;
        crew.send(pilot, command.fill(command.newCommand(), mount, choice));
    }

    /** A pause, a pilot who keeps the others waiting over a card, and one who leaves and returns. */
    private static void interruptions(Crew crew) {
        crew.send(0, crew.simulation.matchCommands().pause());
        crew.issue(crew.simulation.matchCommands().resume());
        crew.handsOff(0);
        crew.reachBy(() -> endAnyHold(crew), "command autoPick");
        crew.autopilot(0);
        crew.issue(crew.simulation.matchCommands().leave(1));
        crew.play(30);
        crew.join(1);
    }

    private static void endAnyHold(Crew crew) {
        if (crew.simulation.hold() != null) {
            crew.issue(crew.simulation.hold().onTimeout());
        }
    }

    private static Content content() {
        var edits = new Edits(GAME.content());
        String everyTroop = edits.at("/enemies.json/enemies").properties().stream()
                .filter(enemy ->
                        !enemy.getValue().has("boss") && !enemy.getKey().equals("dummy"))
                .map(enemy -> "'" + enemy.getKey() + "': 1")
                .collect(Collectors.joining(", ", "{", "}"));
        return Hurried.withBossHealth(edits, 4000)
                .set("/pilot.json/health", 30_000)
                .set("/survival.json/waves", "[{'enemiesPerSecond': 1.5, 'enemies': " + everyTroop + "}]")
                .set("/survival.json/waveSeconds", 10)
                .set("/survival.json/warmUpSeconds", 0)
                .set("/survival.json/restartSeconds", 1)
                .set("/survival.json/maxEnemies", 40)
                .set("/survival.json/bosses/everySeconds", 6)
                .set("/survival.json/bosses/order", BOSSES)
                .set("/survival.json/bosses/healthGainPerBoss", 0)
                .set("/weapons.json/crystals/thresholds", "[2, 4, 6, 8]")
                .set("/weapons.json/crystals/nukeChance", 0.02)
                .set("/items.json/arenaDrops/chance", 0.3)
                .setInEach("/drones.json/drones", "chargeSeconds", 5)
                // These three otherwise come only with unique gear.
                .set(
                        "/classes.json/classes/collector",
                        "{'energyPerSecond': 1, 'stats': {}, 'skills': ['bladeRing', 'secondWind', 'singularity', 'snare']}")
                // With a boon it is of use to a pilot who is unhurt.
                .set("/items.json/items/secondWind/boon", "{'seconds': 1, 'stats': {}}")
                .setInEach("/classes.json/classes", "energyPerSecond", 25)
                .content();
    }
}
