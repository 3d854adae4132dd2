package dev.rowlock.sim;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.content.Range;
import dev.rowlock.sim.helper.Helper;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.ColumnName;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.Snapshot;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatchTest {
    private static final Game<Tank> GAME = new Plumbing();
    private static final Content FASTER = content("{'flows': [1, 9], 'tanks': 1}");

    private final Simulation<Tank> simulation = start();

    @Test
    void aPatchIsInForceFromTheRowAfterItsOwnAndKeepsTheState() {
        simulation.apply(rowWith(simulation.patchCommand(FASTER), Command.HOST));
        assertEquals(2, simulation.world().level[0]);
        assertEquals(FASTER, simulation.content());

        simulation.apply(new Row());

        assertEquals(11, simulation.world().level[0]);
        assertEquals(GAME.content(), simulation.setup().content());
    }

    @Test
    void aSnapshotBringsItsPatchAndAnEarlierOneTakesItAway() {
        Snapshot before = simulation.state().snapshot();
        simulation.apply(rowWith(simulation.patchCommand(FASTER), Command.HOST));
        Simulation<Tank> other = start();

        other.restore(simulation.state().snapshot());
        simulation.restore(before);

        assertEquals(FASTER, other.content());
        assertEquals(GAME.content(), simulation.content());
    }

    @Test
    void thePatchedRulesKeepTheHelper() {
        Helper helper = job -> {};
        var helped = new Simulation<>(GAME, Setup.of(GAME, 1), helper);

        helped.apply(rowWith(helped.patchCommand(FASTER), Command.HOST));

        assertEquals(FASTER, helped.content());
        assertSame(helper, helped.world().helper);
    }

    @Test
    void patchingBackLeavesNoTraceInTheState() {
        Simulation<Tank> unpatched = start();
        Row both = rowWith(simulation.patchCommand(FASTER), Command.HOST);
        both.commands().add(simulation.patchCommand(GAME.content()), Command.HOST);

        simulation.apply(both);
        unpatched.apply(new Row());

        assertEquals(unpatched.checksum(), simulation.checksum());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'flows': [1, 99], 'tanks': 1}           | pipes.json at flows[1]: it must be a whole number from 0 to 9
            {'flows': [1, 2, 3], 'tanks': 1}         | pipes.json at flows: the list's length goes from 2 to 3, but
            {'flows': [1, 2], 'tanks': 1, 'leak': 1} | pipes.json: the key "leak" is new, but
            {'flows': [1, 2], 'tnks': 1}             | pipes.json: there is no key "tnks"; the nearest is "tanks"
            {'flows': [1, 2], 'tanks': 2}            | alters the size or the names of the table tank, so start a new
            {'flows': [0, 2], 'tanks': 1}            | or systems the game has, so start a new match
            {'flows': [1, 2], 'tanks': -1}           | the game cannot start with it
            """)
    void aPatchThatCannotApplyIsRefusedBeforeItIsACommand(String json, String sentence) {
        String message = assertThrows(ContentException.class, () -> simulation.patchCommand(content(json)))
                .getMessage();
        assertTrue(message.contains(sentence), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'flows': 1, 'tanks': 1} | pipes.json at flows: its brackets have changed, but
            {'flows': [1, 2]}        | pipes.json: the key "tanks" is gone, but
            """)
    void contentOfAnotherShapeIsNoChangeOfValues(String json, String sentence) {
        String message = assertThrows(
                        ContentException.class, () -> GAME.content().changesTo(content(json)))
                .getMessage();
        assertTrue(message.contains(sentence), message);
    }

    @Test
    void aPatchFromAPilotOrWithAnyBitWrongNeverStopsTheGame() {
        Tank world = simulation.world();
        simulation.apply(rowWith(simulation.matchCommands().join(0, 1, "Pilot"), Command.HOST));
        simulation.apply(rowWith(simulation.patchCommand(FASTER), 0));
        assertSame(world, simulation.world());

        Command patch = simulation.patchCommand(FASTER);
        int bits = rowWith(patch, Command.HOST).commands().length(0) * Integer.SIZE;
        for (int bit = 0; bit < bits; bit++) {
            Row row = rowWith(patch, Command.HOST);
            int at = bit / Integer.SIZE;
            row.commands().setValue(0, at, row.commands().value(0, at) ^ 1 << (bit % Integer.SIZE));
            simulation.apply(row);
            Simulation<Tank> cold = start();
            cold.restore(simulation.state().snapshot());
            assertEquals(simulation.content(), cold.content());
        }
    }

    @Test
    void aDamagedPatchInTheStateShowsInTheChecksumAndAHealUndoesIt() {
        simulation.apply(rowWith(simulation.patchCommand(FASTER), Command.HOST));
        Snapshot sound = simulation.state().snapshot();

        simulation.state().flipLowestBit(new ColumnName("contentPatch", "word"), 0);
        simulation.restore(simulation.state().snapshot());
        assertNotEquals(sound.checksum(), simulation.checksum());

        simulation.restore(sound);
        assertEquals(FASTER, simulation.content());
    }

    private static Simulation<Tank> start() {
        return new Simulation<>(GAME, Setup.of(GAME, 1));
    }

    private static Row rowWith(Command command, int sender) {
        var row = new Row();
        row.commands().add(command, sender);
        return row;
    }

    private static Content content(String json) {
        return Content.EMPTY.with("pipes.json", json.replace('\'', '"').getBytes(UTF_8));
    }

    record Pipes(@Range(min = "0", max = "9") List<Integer> flows, int tanks, Optional<Integer> leak) {}

    private static final class Tank extends FixedTable {
        final int[] level = integer("level");
        final Helper helper;

        Tank(Rules rules, int count) {
            super(rules.state(), "tank", count);
            helper = rules.helper();
        }
    }

    private static final class Plumbing implements Game<Tank> {
        @Override
        public String id() {
            return "plumbing";
        }

        @Override
        public int rulesVersion() {
            return 1;
        }

        @Override
        public Content content() {
            return PatchTest.content("{'flows': [1, 2], 'tanks': 1}");
        }

        @Override
        public Tank define(Rules rules) {
            Pipes pipes = rules.content().read("pipes.json", Pipes.class);
            var tank = new Tank(rules, pipes.tanks());
            int flow = pipes.flows().get(1);
            if (pipes.flows().get(0) > 0) {
                rules.system("fill", () -> tank.level[0] += flow);
            }
            return tank;
        }
    }
}
