package dev.rowlock.net.match;

import dev.rowlock.net.wire.ByteReader;
import java.util.Arrays;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/** A bounded, numbered queue of encoded presses or commands. Positions count from the oldest entry. */
final class ActionQueue {
    static final int MAX_ENTRIES = 256;

    private final UnsafeBuffer payloads;
    private final int[] starts = new int[MAX_ENTRIES];
    private final int[] lengths = new int[MAX_ENTRIES];
    private final int[] orders = new int[MAX_ENTRIES];
    private final int[] stamps = new int[MAX_ENTRIES];
    private final ByteReader reader = new ByteReader();

    private int firstNumber;
    private int size;
    private int transmitted;
    private int applied;
    private int discarded;

    ActionQueue(int payloadBytes, int lastAppliedNumber) {
        firstNumber = lastAppliedNumber + 1;
        payloads = new UnsafeBuffer(new byte[payloadBytes]);
    }

    int size() {
        return size;
    }

    /** The number of the entry at a position, or at {@link #size} of the next to be added. */
    int number(int position) {
        return firstNumber + position;
    }

    /** Where the entry stands among all its pilot's presses and commands. */
    int order(int position) {
        return orders[slot(position)];
    }

    /** The first tick on which the entry may apply. */
    int stamp(int position) {
        return stamps[slot(position)];
    }

    ByteReader payload(int position) {
        return reader.wrap(payloads, starts[slot(position)], lengths[slot(position)]);
    }

    /** How many entries, from the oldest, have been written to the link to the host. */
    int transmitted() {
        return transmitted;
    }

    void markTransmitted(int stamp) {
        stamps[slot(transmitted++)] = stamp;
    }

    /** Makes every entry due at once, and to be sent again. */
    void forgetTransmission() {
        transmitted = 0;
        Arrays.fill(stamps, 0);
    }

    /** Catches up with a state that has applied the entries up to a number, by rows that were never seen here. */
    void renumber(int lastAppliedNumber) {
        long count = (long) lastAppliedNumber + 1 - firstNumber;
        if (count >= 0 && count <= size) {
            acknowledge((int) count);
        } else {
            discardAll();
            firstNumber = lastAppliedNumber + 1;
        }
    }

    /** Appends a non-empty payload, or returns false if there is no room. */
    boolean add(DirectBuffer source, int offset, int length, int order, int stamp) {
        int start = size == MAX_ENTRIES ? -1 : findRoom(length);
        if (start < 0) {
            return false;
        }
        int slot = slot(size++);
        payloads.putBytes(start, source, offset, length);
        starts[slot] = start;
        lengths[slot] = length;
        orders[slot] = order;
        stamps[slot] = stamp;
        return true;
    }

    /** Counts an entry that found no room and will not be offered again. */
    void countDiscarded() {
        discarded++;
    }

    /** Removes the oldest entries, which a row has applied. */
    void acknowledge(int count) {
        applied += count;
        size = Math.max(0, size - count);
        transmitted = Math.max(0, transmitted - count);
        firstNumber += count;
    }

    /** Drops every entry. Their numbers go to the next ones added. */
    void discardAll() {
        discarded += size;
        size = 0;
        transmitted = 0;
    }

    Tally tally(int sent) {
        return new Tally(sent, applied, discarded, size);
    }

    // Payloads lie in a ring but are never split, so that they can be read in place.
    private int findRoom(int length) {
        if (size == 0) {
            return length <= payloads.capacity() ? 0 : -1;
        }
        int oldest = starts[slot(0)];
        int end = starts[slot(size - 1)] + lengths[slot(size - 1)];
        if (end <= oldest) {
            return end + length <= oldest ? end : -1;
        }
        if (end + length <= payloads.capacity()) {
            return end;
        }
        return length <= oldest ? 0 : -1;
    }

    private int slot(int position) {
        return number(position) & (MAX_ENTRIES - 1);
    }
}
