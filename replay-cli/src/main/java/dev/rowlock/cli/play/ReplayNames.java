package dev.rowlock.cli.play;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.UUID;

/** Names the replays that nobody has named. */
final class ReplayNames {
    private static final DateTimeFormatter UTC_TIME =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private ReplayNames() {}

    /** A name that sorts by time. The random part keeps apart processes that start in the same second. */
    static String unique(String prefix) {
        String random = UUID.randomUUID().toString().substring(0, 8);
        return prefix.replaceAll("[^\\w-]", "_") + "-" + UTC_TIME.format(Instant.now()) + "-" + random;
    }
}
