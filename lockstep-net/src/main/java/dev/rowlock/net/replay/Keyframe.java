package dev.rowlock.net.replay;

import dev.rowlock.net.replay.sbe.KeyframeType;
import dev.rowlock.net.replay.sbe.MarkDecoder;
import dev.rowlock.net.replay.sbe.MarkEncoder;
import dev.rowlock.net.wire.MalformedException;

/**
 * Names a whole state that a replay stores, for {@link Replay#state} and {@link Replay#rowsAfter}.
 *
 * @param type why it was stored
 * @param tick the number of ticks behind it; hold rows at that tick may follow it
 * @param checksum of the recording peer's own state
 * @param chain that state's running hash
 * @param position where it starts in the file, in bytes
 */
public record Keyframe(Type type, int tick, long checksum, long chain, long position) {
    static Keyframe decode(MarkDecoder mark, long position) {
        if (mark.tick() < 0) {
            throw new MalformedException("a keyframe at tick " + mark.tick());
        }
        return new Keyframe(Type.valueOf(mark.type().name()), mark.tick(), mark.checksum(), mark.chain(), position);
    }

    void encode(MarkEncoder mark) {
        mark.type(KeyframeType.valueOf(type.name()))
                .tick(tick)
                .checksum(checksum)
                .chain(chain);
    }

    /** Why a state was stored. */
    public enum Type {
        /** The seeded state, before any row. */
        START,
        /** The state at which a recording began in mid-match. Nothing in the file can prove it. */
        JOIN,
        /** Stored after each 30 seconds of play. */
        PERIODIC,
        /** The host's state, which took the place of the recording peer's own after a desync. */
        HEAL,
        /** The state after the last row. */
        FINAL;

        boolean beginsRecording() {
            return this == START || this == JOIN;
        }
    }
}
