package dev.rowlock.cli.replays;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rowlock.cli.console.Failure;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One machine's share of a collection. A replay's share follows from its path within the folder alone, so it is the
 * same wherever the folder is mounted and whatever else the folder holds.
 *
 * @param number from 1
 * @param count of all the shards
 */
record Shard(int number, int count) {
    static final Shard WHOLE = new Shard(1, 1);

    private static final Pattern FORM = Pattern.compile("(\\d{1,6})/(\\d{1,6})");

    static Shard parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (parts.matches()) {
            var shard = new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
            if (shard.number >= 1 && shard.number <= shard.count) {
                return shard;
            }
        }
        throw Failure.usage("--shard must be I/N with I from 1 to N, such as 2/8, not '" + text + "'.");
    }

    /** What is missing or holds no replay is in every shard, so that no machine passes by finding nothing. */
    boolean includes(Path named, Path found) {
        if (!Files.isRegularFile(found)) {
            return true;
        }
        Path within = found.equals(named) ? found.getFileName() : named.relativize(found);
        String portable = within.toString().replace(File.separatorChar, '/');
        long hash = Fingerprint.of(portable.getBytes(UTF_8));
        return Math.floorMod(hash, count) == number - 1;
    }
}
