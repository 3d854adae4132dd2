package dev.rowlock.golden.dungeon;

import static dev.rowlock.golden.dungeon.Hurried.GAME;

import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.Bot;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.input.Row;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Two bots in a simulation of the dungeon, with no match around it. */
final class BotPlay implements Intent.Actions {
    static final int PILOTS = 2;
    static final Content BUILT_IN = GAME.content();

    private static final Map<String, String> OPTIONS = Setup.of(GAME, 1).options();

    final Simulation<World> simulation;

    private final Row row = new Row();
    private int pilot;

    /** Where a match can stand. */
    enum Place {
        SURVIVAL("survival"),
        ARENA("arena"),
        HUB("delve"),
        FLOOR("delve");

        private final String mode;

        Place(String mode) {
            this.mode = mode;
        }

        int number() {
            return List.of(values()).indexOf(this);
        }

        static Place of(int number) {
            return values()[Math.floorMod(number, values().length)];
        }
    }

    BotPlay(Place place, Content content) {
        simulation = new Simulation<>(GAME, new Setup(1, OPTIONS, content).withOption("mode", place.mode));
        for (int seat = 0; seat < PILOTS; seat++) {
            row.commands().add(simulation.matchCommands().join(seat, 1 + seat, "Bot"), Command.HOST);
        }
        simulation.apply(row);
        if (place == Place.FLOOR) {
            simulation.world().delve().orElseThrow().travel(0, 1);
        }
    }

    void issue(Command command, int sender) {
        row.resetAsHold();
        row.commands().add(command, sender);
        simulation.apply(row);
    }

    BotPlay play(int rows) {
        List<Bot> bots = IntStream.range(0, PILOTS)
                .mapToObj(seat -> GAME.bot(simulation.world(), seat, seat).orElseThrow())
                .toList();
        var intent = new Intent(this);
        for (int i = 0; i < rows; i++) {
            if (simulation.isHolding()) {
                row.resetAsHold();
            } else {
                row.resetAsTick();
            }
            for (pilot = 0; pilot < PILOTS; pilot++) {
                if (simulation.roster().isPresent(pilot)) {
                    intent.release();
                    bots.get(pilot).think(intent);
                    press(intent.heldBits());
                }
            }
            simulation.predict(row);
        }
        return this;
    }

    @Override
    public boolean press(long bits) {
        row.setInput(pilot, row.input(pilot) | bits);
        return true;
    }

    @Override
    public boolean send(Command command) {
        return row.commands().add(command, pilot);
    }
}
