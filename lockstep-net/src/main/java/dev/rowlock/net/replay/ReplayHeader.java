package dev.rowlock.net.replay;

import dev.rowlock.net.match.Build;
import dev.rowlock.sim.RulesIdentity;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.state.Schema;
import java.util.List;
import java.util.Map;

/**
 * What was fixed when a recording began. Its text is free of control characters.
 *
 * @param formatVersion of the file's layout
 * @param rules what a build must share to re-simulate the replay
 * @param build what recorded it
 * @param platform the recording peer's operating system, processor and JVM
 * @param tickRate ticks in a second
 * @param seed the match's seed
 * @param options the host's choice for each lobby option, sorted by name
 * @param contentHash of the content, which {@link Replay#setup} returns
 * @param schema the game's declared state
 * @param commandNames by the type numbers that rows use
 * @param commandDeclarations what each of those commands carries
 * @param controlDeclarations what the input bits mean
 * @param stepNames the steps of a row, in order
 * @param isTraced whether each row comes with a {@link RowCursor#trace}
 * @param pressMask the input bits that are presses
 * @param pilotsAtStart the name in each taken seat; none unless the recording began in mid-match
 */
public record ReplayHeader(
        int formatVersion,
        RulesIdentity rules,
        Build build,
        String platform,
        int tickRate,
        long seed,
        Map<String, String> options,
        long contentHash,
        Schema schema,
        List<String> commandNames,
        List<String> commandDeclarations,
        List<String> controlDeclarations,
        List<String> stepNames,
        boolean isTraced,
        long pressMask,
        Map<Integer, String> pilotsAtStart) {

    /**
     * Describes a simulation on this machine. It reads only what never changes, so it may run while another
     * thread applies rows.
     */
    static ReplayHeader of(Simulation<?> simulation, Map<Integer, String> pilots, boolean isTraced) {
        Setup setup = simulation.setup();
        return new ReplayHeader(
                Format.VERSION,
                simulation.identity(),
                Build.of(simulation.game()),
                Build.platform(),
                simulation.game().tickRate(),
                setup.seed(),
                setup.options(),
                setup.content().hash(),
                simulation.state().schema(),
                simulation.commands().names(),
                simulation.commands().declarations(),
                simulation.input().declarations(),
                simulation.stepNames(),
                isTraced,
                simulation.input().pressMask(),
                pilots);
    }

    /** The header of a part of this replay, which begins with other pilots. */
    ReplayHeader forExcerpt(Map<Integer, String> pilots) {
        return new ReplayHeader(
                Format.VERSION,
                rules,
                build,
                platform,
                tickRate,
                seed,
                options,
                contentHash,
                schema,
                commandNames,
                commandDeclarations,
                controlDeclarations,
                stepNames,
                isTraced,
                pressMask,
                pilots);
    }
}
