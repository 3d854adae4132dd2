package dev.rowlock.net.replay;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What a replay holds, counted from its rows.
 *
 * @param ticks the last tick; a recording that began in mid-match holds only those after its first keyframe
 * @param rows tick rows and hold rows together
 * @param checksumRows the rows that carry a checksum
 * @param pilots everyone who played, in the order they first sat down
 * @param commands how many of each were sent, valid or not, sorted by name
 * @param keyframes in order; there is always one
 * @param desyncs the recording peer's own, in order; only the last can be unhealed, and a host has none
 * @param disputedKeyframes those taken during a desync, which may hold a state that the host never had
 * @param rowBytes what the rows take in the file, framing and any trace included
 * @param keyframeBytes what the keyframes take in the file
 * @param fileBytes the whole file
 * @param ended the {@link dev.rowlock.net.match.Ending.Reason#label label} of why the match ended, or for an
 *     {@link Excerpt} {@code trimmed} or {@code saved}; empty if the
 *     file was cut short
 * @param checksum of the recording peer's final state; empty if the file was cut short
 */
public record Summary(
        int ticks,
        long rows,
        long checksumRows,
        List<Pilot> pilots,
        Map<String, Long> commands,
        List<Keyframe> keyframes,
        List<RecordedDesync> desyncs,
        List<Keyframe> disputedKeyframes,
        long rowBytes,
        long keyframeBytes,
        long fileBytes,
        Optional<String> ended,
        OptionalLong checksum) {

    /** Whether the recording was closed cleanly, and all of it is here. */
    public boolean isComplete() {
        return ended.isPresent();
    }

    /**
     * One name in one seat.
     *
     * @param seat the pilot's number in rows, from 0
     * @param name free of control characters
     * @param presses how many of their presses the rows carry
     */
    public record Pilot(int seat, String name, long presses) {}
}
