package dev.rowlock.cli.content;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.content.Content;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The changes that a host plans for its match. */
public final class TuningOptions {
    private static final String TUNE_LABEL = "[TICK:]NAME=VALUE";
    private static final String PATCH_LABEL = "TICK:DIR";
    private static final Pattern TUNE = Pattern.compile("(?:(\\d{1,9}):)?([^:=]+)=(.*)");
    private static final Pattern PATCH = Pattern.compile("(\\d{1,9}):(.+)");

    @Option(
            names = "--tune",
            paramLabel = TUNE_LABEL,
            description = "Set one of the game's tunables from the start, or after that tick. Repeatable.")
    private List<String> tunings = new ArrayList<>();

    @Option(
            names = "--patch",
            paramLabel = PATCH_LABEL,
            description = "Change to that folder's content after that tick. Repeatable.")
    private List<String> patches = new ArrayList<>();

    /** Options that are yet to be filled in. */
    public TuningOptions() {}

    /** Fails now, and not in mid-match, if the game would refuse any of the changes. */
    public void requireAcceptedBy(Game<?> game, Setup setup) {
        List<Timetable.Change> changes = changes();
        if (!changes.isEmpty()) {
            Simulation<?> trial = new Simulation<>(game, setup);
            try {
                changes.forEach(change -> change.commandFor(trial));
            } catch (IllegalArgumentException e) {
                throw Failure.usage(e);
            }
        }
    }

    /** Has the match make the changes. */
    public MatchConfig addTo(MatchConfig config) {
        return config.script(new Timetable(changes()));
    }

    private List<Timetable.Change> changes() {
        return Stream.concat(
                        tunings.stream().map(TuningOptions::tuning),
                        patches.stream().map(TuningOptions::patch))
                .toList();
    }

    private static Timetable.Change tuning(String argument) {
        Matcher parts = partsOf(argument, TUNE, "--tune must be " + TUNE_LABEL + ", such as tacklers=off");
        String name = parts.group(2).strip();
        String value = parts.group(3).strip();
        return new Timetable.Change(
                parts.group(1) == null ? 0 : Integer.parseInt(parts.group(1)),
                simulation -> simulation
                        .tunables()
                        .command(name, simulation.tunables().named(name).parse(value)));
    }

    private static Timetable.Change patch(String argument) {
        Matcher parts = partsOf(argument, PATCH, "--patch must be " + PATCH_LABEL + ", such as 600:my-mod");
        int tick = Failure.requireRange("The tick of --patch", Integer.parseInt(parts.group(1)), 1, Integer.MAX_VALUE);
        try {
            Content content = Content.fromDirectory(Path.of(parts.group(2)));
            // A patch comes into force after its own row, so it goes in the row of that tick.
            return new Timetable.Change(tick - 1, simulation -> simulation.patchCommand(content));
        } catch (InvalidPathException e) {
            throw new Failure(ExitCode.USAGE, "--patch names no possible folder: " + e.getMessage() + ".", e);
        }
    }

    private static Matcher partsOf(String argument, Pattern form, String rule) {
        Matcher parts = form.matcher(argument);
        if (!parts.matches()) {
            throw Failure.usage(rule + ", not '" + argument + "'.");
        }
        return parts;
    }
}
