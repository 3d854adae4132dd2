package dev.rowlock.net.replay;

import dev.rowlock.sim.input.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Finds a replay's desyncs, and the keyframes that may hold a state which the host never had. */
final class DesyncTally {
    private final List<RecordedDesync> desyncs = new ArrayList<>();
    private final List<Keyframe> disputed = new ArrayList<>();
    private final List<Keyframe> sinceAgreement = new ArrayList<>();
    private int lastAgreedTick;
    private @Nullable Digest lastAgreed;
    private @Nullable RecordedDesync open;

    void add(Row row, boolean hostDisagreed) {
        if (open != null || !row.hasChecksum()) {
            return;
        }
        if (hostDisagreed) {
            open = new RecordedDesync(lastAgreedTick, row.tick(), OptionalInt.empty());
        } else {
            agreeAt(row.tick(), Digest.of(row));
        }
    }

    /** Returns false for a heal that no desync called for. */
    boolean add(Keyframe keyframe) {
        Digest digest = Digest.of(keyframe);
        if (keyframe.type() == Keyframe.Type.HEAL) {
            if (open == null) {
                return false;
            }
            close(new RecordedDesync(open.lastAgreedTick(), open.tick(), OptionalInt.of(keyframe.tick())));
            agreeAt(keyframe.tick(), digest);
        } else if (keyframe.type().beginsRecording()) {
            agreeAt(keyframe.tick(), digest);
        } else if (!digest.equals(lastAgreed)) {
            sinceAgreement.add(keyframe);
        }
        return true;
    }

    void finish() {
        if (open != null) {
            close(open);
        }
    }

    List<RecordedDesync> desyncs() {
        return List.copyOf(desyncs);
    }

    List<Keyframe> disputedKeyframes() {
        return List.copyOf(disputed);
    }

    private void close(RecordedDesync desync) {
        desyncs.add(desync);
        disputed.addAll(sinceAgreement);
        open = null;
    }

    private void agreeAt(int tick, Digest digest) {
        lastAgreed = digest;
        lastAgreedTick = tick;
        sinceAgreement.clear();
    }
}
