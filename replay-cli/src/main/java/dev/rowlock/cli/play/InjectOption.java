package dev.rowlock.cli.play;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.net.match.FaultDrill;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.state.ColumnName;
import dev.rowlock.sim.state.Schema;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The drill that makes one peer desync on purpose. */
final class InjectOption {
    private static final String LABEL = "TICK:TABLE.COLUMN[:INDEX]";
    private static final Pattern FORM = Pattern.compile("(\\d{1,9}):([^.:]+)\\.([^.:]+)(?::(\\d{1,9}))?");

    @Option(
            names = "--inject",
            paramLabel = LABEL,
            description = "Flip that value's lowest bit on this peer after that tick, to rehearse a desync.")
    private @Nullable String fault;

    /** Adds the drill to a match, if there is one, or fails as wrong usage unless the game has that value. */
    MatchConfig addTo(MatchConfig config, Game<?> game, Setup setup, Consumer<String> notices) {
        if (fault == null) {
            return config;
        }
        Matcher parts = FORM.matcher(fault);
        if (!parts.matches()) {
            throw Failure.usage("--inject must be " + LABEL + ", such as 300:pilots.hp:0, not '" + fault + "'.");
        }
        var drill = new FaultDrill(
                Failure.requireRange("The tick of --inject", Integer.parseInt(parts.group(1)), 1, Integer.MAX_VALUE),
                new ColumnName(parts.group(2), parts.group(3)),
                parts.group(4) == null ? 0 : Integer.parseInt(parts.group(4)),
                notices);
        Schema schema = new Simulation<>(game, setup).state().schema();
        try {
            drill.requireIn(schema);
        } catch (IllegalArgumentException e) {
            throw Failure.usage(e);
        }
        return config.observer(drill);
    }
}
