package dev.rowlock.golden.dungeon;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.profile.ProfileDocument;
import dev.rowlock.sim.profile.ProfileException;
import dev.rowlock.sim.profile.Sheet;
import dev.rowlock.sim.state.Difference;
import dev.rowlock.sim.state.InvalidStateException;
import dev.rowlock.sim.state.Snapshot;
import dev.rowlock.sim.state.StateData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Overwrites parts of a stored state of the dungeon: after a byte for the place, three bytes of offset and four of
 * value for each. It is refused, or else it stores, prints, compares and restores. Rules need not run on it.
 */
public final class SnapshotFuzzer {
    private static final int EDIT_BYTES = 7;

    private SnapshotFuzzer() {}

    public static void fuzzerInitialize() {
        MidMatch.prepareAll();
    }

    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length == 0) {
            return;
        }
        Simulation<World> simulation = MidMatch.at(BotPlay.Place.of(input[0])).simulation;
        ByteBuffer stored = store(simulation.state());
        for (ByteBuffer edits = ByteBuffer.wrap(input).position(1); edits.remaining() >= EDIT_BYTES; ) {
            int word = Math.floorMod(edits.get() << Character.SIZE | edits.getChar(), stored.limit() / Integer.BYTES);
            stored.putInt(word * Integer.BYTES, edits.getInt());
        }
        var snapshot = new Snapshot(simulation.state().schema());
        try {
            snapshot.readFrom(stored);
        } catch (InvalidStateException refusal) {
            return;
        }
        assertEquals(stored.rewind(), store(snapshot));
        snapshot.diff(simulation.state())
                .map(Difference::toString)
                .limit(EDIT_BYTES)
                .forEach(text -> assertFalse(text.isEmpty()));
        simulation.restore(snapshot);
        assertEquals(snapshot.checksum(), simulation.checksum());
        for (int seat = 0; seat < Row.MAX_PILOTS; seat++) {
            assertEquals(
                    PlainText.of(simulation.roster().name(seat)),
                    simulation.roster().name(seat));
            save(simulation, seat);
        }
    }

    public static void main(String[] arguments) throws IOException {
        for (BotPlay.Place place : BotPlay.Place.values()) {
            Files.write(Path.of(arguments[0], place.name()), new byte[] {(byte) place.number(), 0, 0, 80, 0, 0, 0, 1});
        }
    }

    private static void save(Simulation<World> simulation, int seat) {
        Hurried.GAME.profile(simulation.world()).ifPresent(profile -> {
            Sheet sheet = profile.newSheet();
            try {
                if (profile.captureDeparted(seat, sheet) || profile.capture(seat, sheet)) {
                    ProfileDocument.newborn(1).with(sheet);
                }
            } catch (ProfileException refusal) {
                assertFalse(refusal.getMessage().isEmpty());
            }
        });
    }

    private static ByteBuffer store(StateData state) {
        ByteBuffer bytes = ByteBuffer.allocate(state.storedBytes());
        state.writeTo(bytes);
        return bytes.flip();
    }
}
