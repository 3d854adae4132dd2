package dev.rowlock.cli.replays;

import java.util.UUID;

/** A short hash that is the same on every machine and in every release. */
public final class Fingerprint {
    private Fingerprint() {}

    /** The low half of the bytes' name-based UUID. */
    public static long of(byte[] bytes) {
        return UUID.nameUUIDFromBytes(bytes).getLeastSignificantBits();
    }
}
