package dev.rowlock.golden;

import dev.rowlock.golden.Script.Act;
import dev.rowlock.golden.Script.Style;
import dev.rowlock.net.match.Ending;
import dev.rowlock.net.match.RowObserver;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.net.wire.RowCodec;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/** A match's setup and rows, in memory. */
final class Tape<W> {
    private static final int CHECKSUM_EVERY_ROWS = 30;

    final Game<W> game;
    final Setup setup;

    private final List<DirectBuffer> encodedRows = new ArrayList<>();
    private final RowCodec codec = new RowCodec();
    private final ByteWriter writer = new ByteWriter(RowCodec.MAX_ROW_BYTES);
    private final ByteReader reader = new ByteReader();
    private final Row row = new Row();

    Tape(Game<W> game, Setup setup) {
        this.game = game;
        this.setup = setup;
    }

    /** Has a script played, and keeps only the rows, so that nothing its bots did to the world is kept. */
    static <W> Tape<W> of(Game<W> game, Setup setup, Script script) {
        var tape = new Tape<>(game, setup);
        var simulation = new Simulation<>(game, setup);
        var cast = new Cast(simulation, new SplittableRandom(script.seed()));
        cast.seat(script.pilots(), script.botRows() > 0 ? Style.BOT : Style.STEER);
        tape.extend(simulation, cast, 1 + script.botRows());
        for (Act act : script.acts()) {
            cast.cue(act);
            tape.extend(simulation, cast, act.rows());
        }
        return tape;
    }

    void add(Row added) {
        codec.restart();
        codec.encode(added, writer.reset());
        encodedRows.add(new UnsafeBuffer(Arrays.copyOf(writer.buffer().byteArray(), writer.length())));
    }

    int rows() {
        return encodedRows.size();
    }

    /** One of the rows, until the next call. */
    Row row(int index) {
        DirectBuffer encoded = encodedRows.get(index);
        codec.restart();
        codec.decode(reader.wrap(encoded, 0, encoded.capacity()), row);
        return row;
    }

    /** Writes the first so many rows as a replay. */
    void save(Path file, int rows) throws IOException, ReplayException {
        ReplayFiles.record(file, recorder -> playTo(recorder, rows));
    }

    /** Plays the first so many rows as a match would. If the game throws, that row is the last, with no ending. */
    void playTo(RowObserver observer, int rows) {
        var simulation = new Simulation<>(game, setup);
        observer.onStart(simulation);
        for (int index = 0; index < rows; index++) {
            Row next = row(index);
            try {
                simulation.apply(next);
            } catch (RuntimeException | AssertionError e) {
                observer.onRow(simulation, next);
                return;
            }
            if (index % CHECKSUM_EVERY_ROWS == 0) {
                next.setChecksum(simulation.checksum(), simulation.state().chain());
            }
            observer.onRow(simulation, next);
        }
        observer.onEnd(new Ending(Ending.Reason.FINISHED, "The last row was played."));
    }

    /** Adds and applies so many of a cast's rows. */
    void extend(Simulation<W> simulation, Cast cast, int rows) {
        try {
            for (int i = 0; i < rows; i++) {
                Row next = cast.nextRow();
                next.setAddress(0, rows() + 1, simulation.tick() + (next.isTick() ? 1 : 0));
                add(next);
                simulation.apply(next);
            }
        } catch (RuntimeException | AssertionError e) {
            throw new Finding("The game threw at tick " + simulation.tick() + ": " + e, this, rows(), e);
        }
    }
}
