package dev.rowlock.net.wire;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.input.CommandList;
import dev.rowlock.sim.input.Row;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.agrona.concurrent.UnsafeBuffer;

class RowCodecTest {
    private final ByteWriter out = new ByteWriter(RowCodec.MAX_ROW_BYTES);
    private final Row row = new Row();

    @Property(tries = 100, seed = "81")
    void anySequenceOfRowsReadsBack(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        var encoder = new RowCodec();
        var decoder = new RowCodec();
        var decoded = new Row();
        for (int i = 0; i < 50; i++) {
            advanceAtRandom(random);
            if (random.nextInt(10) == 0) {
                encoder.restart();
                decoder = new RowCodec();
            }
            encoder.encode(row, out.reset());
            ByteReader in = written();

            decoder.decode(in, decoded);

            assertEquals(contents(row), contents(decoded));
            assertEquals(0, in.remaining());
            assertEquals(row.isTick(), RowCodec.isTick(out.buffer().getByte(0)));
        }
    }

    @Example
    void theEncodingIsPinnedAndARepeatedRowTakesOneByte() {
        var codec = new RowCodec();
        row.resetAsTick();
        row.setAddress(0, 300, 299);
        row.setInput(1, 0x0100_00FF);
        row.commands().add(4, 1, 2);
        row.commands().setValue(0, 0, 5);
        row.commands().setValue(0, 1, 4);
        row.setChecksum(1, -2);
        codec.encode(row, out.reset());
        row.resetAsTick();
        row.setAddress(0, 301, 300);
        row.setInput(1, 0x0100_00FF);
        codec.encode(row, out);

        assertEquals(
                "1f" + "00ac02ab02" + "0209ff01" + "010204020a01" + "0100000000000000feffffffffffffff" + "01",
                HexFormat.of().formatHex(out.buffer().byteArray(), 0, out.length()));
    }

    @Example
    void theLargestRowFitsTheStatedLimit() {
        row.resetAsTick();
        row.setAddress(Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE);
        row.setChecksum(1, 1);
        for (int pilot = 0; pilot < Row.MAX_PILOTS; pilot++) {
            row.setInput(pilot, -1);
        }
        int length = CommandList.MAX_VALUES / CommandList.MAX_COMMANDS;
        for (int command = 0; row.commands().add(255, 7, length); command++) {
            for (int i = 0; i < length; i++) {
                row.commands().setValue(command, i, i % 2 == 0 ? Integer.MIN_VALUE : 0);
            }
        }

        new RowCodec().encode(row, out.reset());

        assertTrue(out.length() > 80_000 && out.length() <= RowCodec.MAX_ROW_BYTES);
    }

    @Property(tries = 100, seed = "82")
    void aRowCutShortIsMalformed(@ForAll long seed) {
        advanceAtRandom(new SplittableRandom(seed));
        new RowCodec().encode(row, out.reset());
        for (int length = 0; length < out.length(); length++) {
            ByteReader cut = new ByteReader().wrap(out.buffer(), 0, length);
            assertThrows(MalformedException.class, () -> new RowCodec().decode(cut, row));
        }
    }

    @Property(tries = 2000, seed = "83")
    void anyBytesAreARowOrMalformed(@ForAll @Size(max = 40) byte[] bytes) {
        try {
            new RowCodec().decode(new ByteReader().wrap(new UnsafeBuffer(bytes), 0, bytes.length), row);
        } catch (MalformedException expected) {
            return;
        }
        assertTrue(row.tick() >= 0 && row.commands().size() <= CommandList.MAX_COMMANDS);
    }

    private ByteReader written() {
        return new ByteReader().wrap(out.buffer(), 0, out.length());
    }

    private void advanceAtRandom(SplittableRandom random) {
        long previous = row.input(0);
        if (random.nextInt(5) == 0) {
            row.resetAsHold();
        } else {
            row.resetAsTick();
            row.setInput(0, previous);
            row.setInput(random.nextInt(Row.MAX_PILOTS), random.nextLong() >>> random.nextInt(64));
        }
        int epoch = row.epoch() + (random.nextInt(20) == 0 ? 1 : 0);
        row.setAddress(epoch, row.sequence() + 1, row.tick() + (row.isTick() ? 1 : 0));
        for (int command = 0, count = random.nextInt(3); command < count; command++) {
            row.commands().add(random.nextInt(256), random.nextInt(-1, Row.MAX_PILOTS), random.nextInt(6));
            for (int i = 0; i < row.commands().length(command); i++) {
                row.commands().setValue(command, i, random.nextInt() >> random.nextInt(32));
            }
        }
        if (random.nextBoolean()) {
            row.setChecksum(random.nextLong(), random.nextLong());
        }
    }

    private static List<Object> contents(Row row) {
        var parts = new ArrayList<Object>(List.of(
                row.isTick(), row.epoch(), row.sequence(), row.tick(), row.hasChecksum(), row.checksum(), row.chain()));
        for (int pilot = 0; pilot < Row.MAX_PILOTS; pilot++) {
            parts.add(row.input(pilot));
        }
        CommandList commands = row.commands();
        for (int command = 0; command < commands.size(); command++) {
            parts.add(List.of(commands.type(command), commands.sender(command), commands.length(command)));
            for (int i = 0; i < commands.length(command); i++) {
                parts.add(commands.value(command, i));
            }
        }
        return parts;
    }
}
