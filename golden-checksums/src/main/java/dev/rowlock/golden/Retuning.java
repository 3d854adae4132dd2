package dev.rowlock.golden;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Command;
import java.util.SplittableRandom;
import org.opentest4j.TestAbortedException;

/** Plays on from the end of a take while the host patches the content. */
final class Retuning {
    private static final int PATCHES = 3;
    private static final int SECONDS_PER_PATCH = 2;

    private Retuning() {}

    static <W> void check(Take<W> take) {
        if (take.tape.setup.content().fileNames().isEmpty()) {
            // Such a game has no patch command at all.
            return;
        }
        var tape = new Tape<>(take.tape.game, take.tape.setup);
        Simulation<W> simulation = take.newSimulation();
        for (int row = 0; row < take.rows(); row++) {
            take.apply(simulation, row);
            tape.add(take.tape.row(row));
        }
        SplittableRandom random = take.newRandom();
        for (int i = 0; i < PATCHES; i++) {
            PatchForge.next(simulation, random).ifPresent(patch -> playOn(tape, simulation, patch, random));
        }
        if (tape.rows() == take.rows()) {
            throw new TestAbortedException("This game's content has no number that a patch can change.");
        }
    }

    private static <W> void playOn(Tape<W> tape, Simulation<W> simulation, Command patch, SplittableRandom random) {
        var host = new Cast(simulation, random.split());
        host.cue(patch);
        tape.extend(simulation, host, 1);
        // The world is a new one, so the players are too.
        var cast = new Cast(simulation, random.split());
        cast.seat(Math.min(2, tape.game.maxPilots()), random.nextBoolean() ? Script.Style.BOT : Script.Style.MASH);
        try {
            tape.extend(simulation, cast, SECONDS_PER_PATCH * tape.game.tickRate());
        } catch (Finding finding) {
            String changes = new String(tape.setup.content().changesTo(simulation.content()), UTF_8);
            throw new Finding(
                    finding.getMessage() + ". The rules must cope with state that earlier content made. The patch: "
                            + changes,
                    tape,
                    tape.rows(),
                    finding.getCause());
        }
    }
}
