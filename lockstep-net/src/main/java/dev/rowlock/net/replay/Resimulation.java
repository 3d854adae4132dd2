package dev.rowlock.net.replay;

import dev.rowlock.net.replay.ReplayException.Kind;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.input.Row;
import java.util.List;
import java.util.OptionalInt;
import java.util.TreeMap;

/**
 * A replay's input, played under this build whatever its rules and recorded again, so that two builds can be
 * compared. The new replay has checksums on the same rows. It takes over no heal, since only input is played.
 *
 * @param ticks the last tick
 * @param checksum of this build's state at that tick
 * @param firstDifferingTick of the first checksum that is not the recorded one, if any
 */
public record Resimulation(int ticks, long checksum, OptionalInt firstDifferingTick) {
    /**
     * Plays a replay into an offline recorder, which the caller closes. If the replay is cut short, so is the new one.
     *
     * @param games it is played by the first with its game's id; an option that is new takes its default
     * @param content that of {@link Replay#setup}, or other content to try
     * @throws ReplayException before anything is written, if the replay is damaged or its input cannot mean the same
     * @throws dev.rowlock.sim.content.ContentException if the game refuses the content
     */
    public static Resimulation run(Replay replay, List<? extends Game<?>> games, Content content, Recorder recorder)
            throws ReplayException {
        FileDestination.requireOtherThan(replay, recorder.file());
        Summary summary = replay.summary();
        Game<?> game = SameRules.gameFor(replay, games);
        Simulation<?> simulation = new Simulation<>(game, setupFor(replay, game, content));
        requireSameMeaning(replay, summary, simulation);
        Keyframe first = summary.keyframes().get(0);
        if (first.type() == Keyframe.Type.JOIN) {
            if (!simulation.state().schema().equals(replay.header().schema())) {
                throw incomparable(replay, "it begins in mid-match, with a state that this build declares differently");
            }
            simulation.restore(replay.state(first));
        }
        Recording recording = recorder.start(simulation, first.tick());
        OptionalInt firstDifferingTick = play(replay, simulation, recording);
        summary.ended().ifPresent(recording::end);
        if (firstDifferingTick.isEmpty() && summary.checksum().orElse(simulation.checksum()) != simulation.checksum()) {
            firstDifferingTick = OptionalInt.of(summary.ticks());
        }
        return new Resimulation(summary.ticks(), simulation.checksum(), firstDifferingTick);
    }

    private static OptionalInt play(Replay replay, Simulation<?> simulation, Recording recording)
            throws ReplayException {
        OptionalInt firstDifferingTick = OptionalInt.empty();
        try (RowCursor rows = replay.rows()) {
            while (recording.failure() == null && rows.next()) {
                Row row = rows.row();
                simulation.apply(row);
                if (!simulation.agreesWith(row)) {
                    firstDifferingTick = OptionalInt.of(firstDifferingTick.orElse(row.tick()));
                    row.setChecksum(simulation.checksum(), simulation.state().chain());
                }
                recording.add(row);
            }
        }
        return firstDifferingTick;
    }

    private static Setup setupFor(Replay replay, Game<?> game, Content content) throws ReplayException {
        var options = new TreeMap<>(replay.header().options());
        game.options()
                .forEach(option ->
                        options.putIfAbsent(option.name(), option.choices().get(0)));
        var setup = new Setup(replay.header().seed(), options, content);
        try {
            setup.requireOptionsOf(game);
        } catch (IllegalArgumentException e) {
            throw incomparable(
                    replay,
                    "this build does not offer its options " + replay.header().options());
        }
        return setup;
    }

    // Controls may have been added at the end, and commands may have changed that no row uses.
    private static void requireSameMeaning(Replay replay, Summary summary, Simulation<?> simulation)
            throws ReplayException {
        ReplayHeader header = replay.header();
        int tickRate = simulation.game().tickRate();
        if (tickRate != header.tickRate()) {
            throw incomparable(replay, "its " + header.tickRate() + " ticks a second are now " + tickRate);
        }
        for (int i = 0; i < header.controlDeclarations().size(); i++) {
            requireSame(
                    replay,
                    "control",
                    header.controlDeclarations(),
                    simulation.input().declarations(),
                    i);
        }
        for (int type = 0; type < header.commandNames().size(); type++) {
            if (summary.commands().containsKey(header.commandNames().get(type))) {
                requireSame(
                        replay,
                        "command",
                        header.commandDeclarations(),
                        simulation.commands().declarations(),
                        type);
            }
        }
    }

    private static void requireSame(Replay replay, String what, List<String> recorded, List<String> current, int index)
            throws ReplayException {
        String now = index < current.size() ? "'" + current.get(index) + "'" : "nothing";
        String then = "'" + recorded.get(index) + "'";
        if (!now.equals(then)) {
            throw incomparable(replay, "in place of the " + what + " " + then + ", this build has " + now);
        }
    }

    private static ReplayException incomparable(Replay replay, String change) {
        return new ReplayException(
                Kind.OTHER_INPUT,
                "The input in " + replay.path() + " cannot mean the same under this build: " + change
                        + "; record the match again, or use a build from before that change.");
    }
}
