package dev.rowlock.net.replay;

import dev.rowlock.net.Bytes;
import dev.rowlock.sim.content.Content;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** What the files that are verified together share. */
final class Batch {
    private static final int MAX_CONTENTS_KEPT = 32;

    final int jobs;
    final boolean isContinuous;

    /** Held shared to simulate, and alone to confirm a failure that another simulation may have caused. */
    final ReadWriteLock simulating = new ReentrantReadWriteLock();

    private final Map<Bytes, Content> contents = new ConcurrentHashMap<>();

    Batch(int jobs, boolean isContinuous) {
        this.jobs = jobs;
        this.isContinuous = isContinuous;
    }

    /** Parses stored content, unless an earlier file had the same. */
    Content parse(Bytes stored) {
        if (contents.size() > MAX_CONTENTS_KEPT) {
            contents.clear();
        }
        return contents.computeIfAbsent(stored, unused -> Content.fromBytes(stored.toArray()));
    }
}
