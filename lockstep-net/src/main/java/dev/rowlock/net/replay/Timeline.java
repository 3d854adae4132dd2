package dev.rowlock.net.replay;

import java.util.List;
import java.util.Optional;

/**
 * The ticks that a replay covers, and where among them it stores a whole state.
 *
 * @param keyframes in order; there is always one
 * @param lastTick where the rows end
 * @param isComplete false if the file was cut short
 */
public record Timeline(List<Keyframe> keyframes, int lastTick, boolean isComplete) {
    /** Zero, unless the recording began in mid-match or was trimmed. */
    public int firstTick() {
        return keyframes.get(0).tick();
    }

    /** Whether a tick is from the first to the last. */
    public boolean contains(int tick) {
        return tick >= firstTick() && tick <= lastTick;
    }

    /**
     * The keyframe from which a tick is reached: the last at or before it.
     *
     * @throws IllegalArgumentException unless the timeline {@link #contains} the tick
     */
    public Keyframe keyframeFor(int tick) {
        if (!contains(tick)) {
            throw new IllegalArgumentException(
                    "The replay has ticks " + firstTick() + " to " + lastTick + ", not " + tick + ".");
        }
        int index = keyframes.size() - 1;
        while (keyframes.get(index).tick() > tick) {
            index--;
        }
        return keyframes.get(index);
    }

    /** The first keyframe past a tick, if there is one. */
    Optional<Keyframe> keyframeAfter(int tick) {
        return keyframes.stream().filter(keyframe -> keyframe.tick() > tick).findFirst();
    }
}
