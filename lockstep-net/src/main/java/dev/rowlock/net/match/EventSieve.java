package dev.rowlock.net.match;

import dev.rowlock.sim.event.Events;
import java.util.Arrays;
import org.agrona.collections.Hashing;

/**
 * Lets each event through once, although prediction raises it again in every rebuild and the confirmed
 * simulation raises it last. Two events are the same if they have one type and source, and their ticks
 * are close enough for a correction to have moved one to the other.
 */
final class EventSieve {
    private static final int CAPACITY = 8192;
    private static final int BUCKETS = 1024;
    private static final int NONE = -1;
    private static final int SETTLED = Integer.MIN_VALUE;

    private final int toleranceTicks;

    // Events that have been presented on a guess, and not yet confirmed.
    private final long[] keys = new long[CAPACITY];
    private final int[] ticks = new int[CAPACITY];
    private final boolean[] seenAgain = new boolean[CAPACITY];
    private final int[] nextInBucket = new int[CAPACITY];
    private final int[] firstInBucket = new int[BUCKETS];
    private int size;

    EventSieve(int tickRate) {
        toleranceTicks = tickRate / 5;
        Arrays.fill(firstInBucket, NONE);
    }

    /** Copies to {@code fresh} those not let through before, with their types taken from the vocabulary. */
    void sift(Events confirmed, Events guessed, Events vocabulary, Events fresh, int confirmedTick) {
        for (int i = 0; i < confirmed.size(); i++) {
            int earlier = findEarlier(confirmed, i);
            if (earlier == NONE) {
                fresh.addAs(vocabulary.counterpart(confirmed.type(i)), confirmed, i);
            } else {
                ticks[earlier] = SETTLED;
            }
        }
        int remembered = size;
        for (int i = 0; i < guessed.size(); i++) {
            int earlier = findEarlier(guessed, i);
            if (earlier != NONE) {
                ticks[earlier] = guessed.tick(i);
            } else if (remembered < CAPACITY) {
                // With no room to remember it, the event waits until it is confirmed.
                keys[remembered] = keyOf(guessed, i);
                ticks[remembered++] = guessed.tick(i);
                fresh.addAs(guessed.type(i), guessed, i);
            }
        }
        keepThoseAfter(confirmedTick - toleranceTicks, remembered);
    }

    /** Claims the nearest match that this round has not claimed yet. */
    private int findEarlier(Events events, int event) {
        long key = keyOf(events, event);
        int nearest = NONE;
        long nearestGap = toleranceTicks + 1L;
        for (int i = firstInBucket[bucketOf(key)]; i != NONE; i = nextInBucket[i]) {
            long gap = Math.abs((long) ticks[i] - events.tick(event));
            if (keys[i] == key && !seenAgain[i] && gap < nearestGap) {
                nearest = i;
                nearestGap = gap;
            }
        }
        if (nearest != NONE) {
            seenAgain[nearest] = true;
        }
        return nearest;
    }

    private void keepThoseAfter(int tick, int count) {
        Arrays.fill(firstInBucket, NONE);
        size = 0;
        for (int i = 0; i < count; i++) {
            if (ticks[i] > tick) {
                int bucket = bucketOf(keys[i]);
                keys[size] = keys[i];
                ticks[size] = ticks[i];
                seenAgain[size] = false;
                nextInBucket[size] = firstInBucket[bucket];
                firstInBucket[bucket] = size++;
            }
        }
    }

    private static long keyOf(Events events, int event) {
        return Hashing.compoundKey(events.type(event).number(), events.source(event));
    }

    private static int bucketOf(long key) {
        return Hashing.hash(key, BUCKETS - 1);
    }
}
