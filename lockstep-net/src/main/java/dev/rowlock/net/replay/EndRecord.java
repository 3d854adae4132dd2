package dev.rowlock.net.replay;

import dev.rowlock.net.replay.sbe.EndDecoder;
import dev.rowlock.net.replay.sbe.EndEncoder;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.sim.PlainText;
import java.util.ArrayList;
import java.util.List;
import org.agrona.DirectBuffer;
import org.agrona.ExpandableArrayBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/** What a clean close writes: the recording peer's own last values, why the match ended, and the index. */
record EndRecord(int tick, long checksum, long chain, String reason, List<Keyframe> index) {
    static final String FALSE_INDEX = "an index that does not match the keyframes";

    static EndRecord decode(DirectBuffer bytes) {
        EndDecoder in = new EndDecoder().wrap(bytes, 0, EndDecoder.BLOCK_LENGTH, EndDecoder.SCHEMA_VERSION);
        var index = new ArrayList<Keyframe>();
        int tick = 0;
        for (var entry : in.index()) {
            Keyframe keyframe = Keyframe.decode(entry.mark(), entry.position());
            if (keyframe.tick() < tick || keyframe.tick() > in.tick()) {
                throw new MalformedException(FALSE_INDEX);
            }
            tick = keyframe.tick();
            index.add(keyframe);
        }
        return new EndRecord(in.tick(), in.checksum(), in.chain(), PlainText.of(in.reason()), List.copyOf(index));
    }

    DirectBuffer encode() {
        var buffer = new ExpandableArrayBuffer();
        EndEncoder out =
                new EndEncoder().wrap(buffer, 0).tick(tick).checksum(checksum).chain(chain);
        var entries = out.indexCount(index.size());
        for (Keyframe keyframe : index) {
            keyframe.encode(entries.next().position(keyframe.position()).mark());
        }
        out.reason(reason);
        return new UnsafeBuffer(buffer.byteArray(), 0, out.encodedLength());
    }
}
