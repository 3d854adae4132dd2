package dev.rowlock.net.replay;

import dev.rowlock.net.match.Build;
import dev.rowlock.sim.RulesIdentity;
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
        long pressMask,
        Map<Integer, String> pilotsAtStart) {}
