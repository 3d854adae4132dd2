package dev.rowlock.sim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.math.Fixed;
import java.util.List;
import org.junit.jupiter.api.Test;

class TunableTest {
    private final Simulation<Weather> simulation = start();
    private final Weather weather = simulation.world();

    @Test
    void theHostsCommandSetsAValueThatSnapshotsCarry() {
        assertTrue(weather.rain.isOn());
        simulation.apply(rowWith(simulation.tunables().command("rain", 0), Command.HOST));
        simulation.apply(rowWith(simulation.tunables().command("wind", Fixed.ONE / 4), Command.HOST));

        Simulation<Weather> other = start();
        other.restore(simulation.state().snapshot());

        assertFalse(other.world().rain.isOn());
        assertEquals(Fixed.ONE / 4, other.world().wind.get());
        assertEquals(3, other.world().clouds.get());
        assertTrue(other.state().dump("tunables").contains("rain=off"));
    }

    @Test
    void aPilotCannotTuneAndNobodyCanLeaveTheRange() {
        simulation.apply(rowWith(simulation.matchCommands().join(0, 1, "Pilot"), Command.HOST));
        simulation.apply(rowWith(simulation.tunables().command("clouds", 5), 0));
        Row forged = rowWith(simulation.tunables().command("clouds", 5), Command.HOST);
        forged.commands().setValue(0, 1, 10);
        simulation.apply(forged);

        assertEquals(3, weather.clouds.get());
    }

    @Test
    void valuesAreReadAsPeopleWriteThem() {
        assertEquals(0, weather.rain.parse("OFF"));
        assertEquals(9, weather.clouds.parse("9"));
        assertEquals(Fixed.ONE / 2, weather.wind.parse(".5"));
        for (String bad : List.of("10", "1.5", "", "1e999999999", "on")) {
            assertEquals(
                    "The tunable clouds must be a whole number from 0 to 9, not '" + bad + "'.",
                    assertThrows(IllegalArgumentException.class, () -> weather.clouds.parse(bad))
                            .getMessage());
        }
    }

    @Test
    void anUnknownNameGetsTheNearest() {
        assertEquals(
                "There is no tunable 'cluods'; the nearest is 'clouds'.",
                assertThrows(
                                IllegalArgumentException.class,
                                () -> simulation.tunables().named("cluods"))
                        .getMessage());
    }

    private static Row rowWith(Command command, int sender) {
        var row = new Row();
        row.commands().add(command, sender);
        return row;
    }

    private static Simulation<Weather> start() {
        var game = new WeatherGame();
        return new Simulation<>(game, Setup.of(game, 1));
    }

    private record Weather(Tunable rain, Tunable clouds, Tunable wind) {}

    private static final class WeatherGame implements Game<Weather> {
        @Override
        public String id() {
            return "weather";
        }

        @Override
        public int rulesVersion() {
            return 1;
        }

        @Override
        public Weather define(Rules rules) {
            return new Weather(
                    rules.tunable("rain", true),
                    rules.tunable("clouds", 0, 9, 3),
                    rules.fixedTunable("wind", 0, Fixed.of(2), Fixed.ONE));
        }
    }
}
