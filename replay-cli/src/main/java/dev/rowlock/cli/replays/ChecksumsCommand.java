package dev.rowlock.cli.replays;

import static dev.rowlock.cli.console.Output.hex;

import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.net.replay.DesyncBundle;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.RowCursor;
import dev.rowlock.sim.input.Row;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Lists the checksums that a replay's rows carry. It needs no game. */
@Command(description = "Print a 'tick checksum' line for each checksum in a replay.")
public final class ChecksumsCommand implements Subcommand {
    @Parameters(paramLabel = "FILE", description = "The replay.")
    private Path file = Path.of("");

    private final Output output;

    /** A command whose arguments are yet to be filled in. */
    public ChecksumsCommand(Output output) {
        this.output = output;
    }

    @Override
    public void run() throws ReplayException {
        if (DesyncBundle.isBundle(file)) {
            DesyncBundle bundle = DesyncBundle.read(file);
            beginList();
            bundle.forEachRow(this::print);
            endList();
            return;
        }
        try (Replay replay = Replay.open(file);
                RowCursor rows = replay.rows()) {
            beginList();
            while (rows.next()) {
                print(rows.row());
            }
            endList();
            CutShort.check(file, replay.summary());
        }
    }

    private void beginList() {
        if (output.isJson()) {
            output.json().writeArrayPropertyStart("checksums");
        }
    }

    private void endList() {
        if (output.isJson()) {
            output.json().writeEndArray();
        }
    }

    private void print(Row row) {
        if (!row.hasChecksum()) {
            return;
        }
        if (output.isJson()) {
            output.json()
                    .writeStartObject()
                    .writeNumberProperty("tick", row.tick())
                    .writeStringProperty("checksum", hex(row.checksum()))
                    .writeEndObject();
        } else {
            output.line(row.tick() + " " + hex(row.checksum()));
        }
    }
}
