package dev.rowlock.cli.diff;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.cli.diff.Finding.Agreement;
import dev.rowlock.cli.games.GameLibrary;
import dev.rowlock.cli.rerun.Place;
import dev.rowlock.net.replay.DesyncBundle;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.state.ColumnName;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.agrona.IoUtil;

class DungeonFaultTest {
    private static final Game<?> DUNGEON = new GameLibrary().load("dungeon");
    private static final Workbench WORKBENCH = new Workbench(List.of(DUNGEON));

    private Place flipped;

    // The columns include the library's own, and ones that the next tick overwrites.
    @Property(tries = 40, seed = "4", shrinking = ShrinkingMode.OFF)
    void aFaultAnywhereIsFoundExactlyFromEitherPeersBundle(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 600) int tick,
            @ForAll boolean onHost,
            @ForAll @IntRange(min = 0, max = 1000) int roundTripMs)
            throws IOException, ReplayException {
        var duel = new Duel();
        duel.roundTripMs = roundTripMs;
        duel.host.autopilot(true);
        duel.joiner.autopilot(true);
        var choices = RandomStream.outsideState(seed, tick);
        (onHost ? duel.host : duel.joiner).observer(Duel.afterTick(tick, state -> flipAny(state, choices)));
        Path folder = Files.createTempDirectory("bundles");
        try {
            List<Path> files = duel.play(DUNGEON, seed, folder);
            DesyncBundle bundle = DesyncBundle.read(files.get(0));
            assertEquals(bundle, DesyncBundle.read(files.get(1)));
            Finding finding = WORKBENCH.compare(bundle).finding;
            assertEquals(List.of(tick, true), List.of(finding.tick, finding.isExact));
            assertEquals(flipped, new Place(finding.table, finding.index, finding.column));
            assertEquals(onHost ? Agreement.RIGHT : Agreement.LEFT, finding.agreesWith);
            assertFalse(finding.cause.blamesTheStatement(), finding.notes::toString);
        } finally {
            IoUtil.delete(folder.toFile(), false);
        }
    }

    /** Every column that has a row is as likely. */
    private void flipAny(State state, RandomStream choices) {
        List<ColumnName> names = state.schema().columnNames().stream()
                .filter(name -> !name.column().startsWith("$") && rowsOf(state, name) > 0)
                .toList();
        ColumnName name = names.get(choices.below(names.size()));
        flipped = new Place(name.table(), choices.below(rowsOf(state, name)), name.column());
        assertTrue(state.flipLowestBit(name, flipped.index()));
    }

    private static int rowsOf(State state, ColumnName name) {
        return Integer.parseInt(
                state.cell(new ColumnName(name.table(), "$rows"), 0).value());
    }
}
