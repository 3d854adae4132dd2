package dev.rowlock.golden.dungeon;

import static dev.rowlock.golden.dungeon.Hurried.GAME;

import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.net.match.RowObserver;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.space.TileMap;
import java.util.Comparator;
import java.util.stream.IntStream;

/** One pilot spars and tries the pads and the lava. Then three more come, and they fight a round. */
final class ArenaTour {
    private static final int PILOTS = 4;
    private static final int JUMP_EVERY_TICKS = 45;

    private ArenaTour() {}

    static void play(RowObserver recorder) {
        Content content = new Edits(GAME.content())
                .set("/arena.json/fragsToWin", 3)
                .set("/arena.json/countdownSeconds", 1)
                .set("/arena.json/resultsSeconds", 1)
                .set("/arena.json/respawnSeconds", 1)
                .set("/arena.json/sparring/everySeconds", 0.5)
                .setInEach("/drones.json/drones", "chargeSeconds", 3)
                .setInEach("/classes.json/classes", "energyPerSecond", 25)
                .content();
        try (var crew = new Crew(Hurried.setup("arena", 1).withContent(content), 1, recorder)) {
            crew.reachBy(() -> seek(crew, Land.LAVA), "event burned");
            crew.reachBy(() -> seek(crew, Land.PAD), "event thrown");
            crew.autopilot(0);
            crew.reach("event landed", "event kill");

            IntStream.range(1, PILOTS).forEach(crew::join);
            crew.play(1);
            crew.forEachPilot(pilot -> SurvivalTour.outfit(crew, pilot));
            crew.forEachPilot(crew::autopilot);
            crew.reachBy(new Drill(crew), "event roundWon", "event droneStruck");
            crew.issue(crew.simulation.matchCommands().leave(PILOTS - 1));
            crew.play(3 * GAME.tickRate());
        }
    }

    /** Takes the first pilot towards the nearest tile of a material, jumping whatever is in the way. */
    private static void seek(Crew crew, int material) {
        Pilots pilots = crew.world().pilots();
        Land land = crew.world().stage().land;
        int side = crew.world().map().width();
        int tile = IntStream.range(0, side * side)
                .filter(each -> land.relief.material(each % side, each / side, 0) == material)
                .boxed()
                .min(Comparator.comparingLong(each ->
                        pilots.distanceSquared(0, TileMap.centreOf(each % side), TileMap.centreOf(each / side))))
                .orElseThrow();
        crew.headFor(0, TileMap.centreOf(tile % side), TileMap.centreOf(tile / side));
        if (crew.simulation.tick() % JUMP_EVERY_TICKS == 0) {
            crew.press(0, crew.world().height().jump, 0);
        }
    }
}
