package dev.rowlock.cli.diff;

import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.replays.Fingerprint;
import dev.rowlock.net.replay.ReplayHeader;
import dev.rowlock.sim.state.ColumnName;
import dev.rowlock.sim.state.ColumnSchema;
import dev.rowlock.sim.state.TableSchema;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Compares what two runs were given before their first row. */
final class SetupDiff {
    private static final String ABSENT = "absent";

    private SetupDiff() {}

    /** Other rules with the same tables are no difference here, as comparing two builds is what diff is for. */
    static Optional<Finding> between(ReplayHeader left, ReplayHeader right) {
        Map<String, String> leftSettings = settingsOf(left);
        Map<String, String> rightSettings = settingsOf(right);
        var names = new LinkedHashSet<>(leftSettings.keySet());
        names.addAll(rightSettings.keySet());
        names.removeIf(name -> Objects.equals(leftSettings.get(name), rightSettings.get(name)));
        if (names.isEmpty()) {
            return Optional.empty();
        }
        var finding = new Finding(Finding.Kind.SETUP, 0);
        finding.isExact = true;
        finding.subject = names.iterator().next();
        finding.setValues(
                leftSettings.getOrDefault(finding.subject, ABSENT),
                rightSettings.getOrDefault(finding.subject, ABSENT));
        boolean isOtherMatch = left.seed() != right.seed()
                || !left.options().equals(right.options())
                || !left.rules().gameId().equals(right.rules().gameId());
        finding.notes.add(
                isOtherMatch
                        ? "These are different matches, of " + describe(left) + " and of " + describe(right)
                                + ", so their ticks were not compared."
                        : "The two runs did not start alike, so their ticks were not compared.");
        if (names.size() > 1 && !isOtherMatch) {
            finding.notes.add(names.size() + " things differ in all, among them "
                    + names.stream().skip(1).limit(5).collect(Collectors.joining(", ")) + ".");
        }
        return Optional.of(finding);
    }

    private static String describe(ReplayHeader header) {
        return header.rules().gameId() + " " + header.options();
    }

    private static Map<String, String> settingsOf(ReplayHeader header) {
        var settings = new LinkedHashMap<String, String>();
        settings.put("the game", header.rules().gameId());
        settings.put("the seed", Long.toString(header.seed()));
        header.options().forEach((name, choice) -> settings.put("the option " + name, choice));
        settings.put("the content", Output.hex(header.contentHash()));
        settings.put("the tick rate", Integer.toString(header.tickRate()));
        for (TableSchema table : header.schema().tables()) {
            settings.put("the table " + table.name(), table.capacity() + " rows");
            for (ColumnSchema column : table.columns()) {
                String type = column.type().name().toLowerCase(Locale.ROOT);
                settings.put("the column " + new ColumnName(table.name(), column.name()), type);
            }
        }
        settings.put(
                "the state's layout", Output.hex(Fingerprint.of(header.schema().toBytes())));
        return settings;
    }
}
