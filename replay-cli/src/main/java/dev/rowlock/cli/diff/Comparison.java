package dev.rowlock.cli.diff;

import dev.rowlock.cli.console.Json;
import dev.rowlock.cli.console.Output;
import dev.rowlock.net.replay.DesyncBundle;
import dev.rowlock.net.replay.ReplayHeader;
import dev.rowlock.sim.state.Table;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** Two runs, and where they part. */
public final class Comparison {
    private static final int PRINTED_DIFFERENCES = 10;
    private static final int JSON_DIFFERENCES = 100;

    final ReplayHeader header;
    final Side left;
    final Side right;
    final Finding finding;
    final Optional<LocalGame> game;

    Comparison(ReplayHeader header, Side left, Side right, Finding finding, Optional<LocalGame> game) {
        this.header = header;
        this.left = left;
        this.right = right;
        this.finding = finding;
        this.game = game;
    }

    /** What a bundle shows by itself, with the host on the left. {@link Workbench#compare} says more. */
    public static Comparison fromEvidence(DesyncBundle bundle) {
        return new BundleDiff(bundle).conclude(Optional.empty());
    }

    /** Prints the finding as lines. */
    public void print(Output output) {
        output.line(finding.headline());
        field(output, "Left", left.describe());
        field(output, "Right", right.describe());
        facts().forEach((label, value) -> field(output, label, value));
        printDifferences(output);
        finding.notes.forEach(output::line);
        finding.commands.forEach(command -> output.line("  " + command));
    }

    /** Adds the finding's properties to an open object. Those that the evidence does not give are left out. */
    public void writeTo(JsonGenerator json) {
        json.writeStringProperty("kind", finding.kind.label())
                .writeNumberProperty("tick", finding.tick)
                .writeBooleanProperty("exact", finding.isExact);
        writeKnown(json, "lastAgreedTick", finding.lastAgreedTick);
        writeKnown(json, "subject", finding.subject);
        writeKnown(json, "system", finding.system);
        writeKnown(json, "table", finding.table);
        writeKnown(json, "index", finding.index);
        writeKnown(json, "column", finding.column);
        writeKnown(json, "left", finding.left);
        writeKnown(json, "right", finding.right);
        writeKnown(json, "source", finding.source);
        writeKnown(json, "cause", finding.cause == null ? null : finding.cause.label());
        writeKnown(json, "agreesWith", finding.agreesWith == null ? null : finding.agreesWith.label());
        json.writeStringProperty("message", finding.headline());
        Json.writeStrings(json, "notes", finding.notes);
        Json.writeStrings(json, "commands", finding.commands);
        writeDifferences(json);
        Json.writeObjects(json, "sides", List.of(left, right), side -> writeSide(json, side));
    }

    /** The known parts of the finding that its headline leaves out, by label. */
    Map<String, String> facts() {
        var facts = new LinkedHashMap<String, String>();
        if (finding.lastAgreedTick != null) {
            facts.put("Last agreed", "tick " + finding.lastAgreedTick);
        }
        if (finding.system != null) {
            facts.put("System", finding.system);
        }
        if (finding.source != null) {
            facts.put(
                    finding.cause != null && finding.cause.blamesTheStatement() ? "At fault" : "Last write",
                    finding.source);
        }
        if (finding.agreesWith != null) {
            facts.put(
                    "This machine",
                    switch (finding.agreesWith) {
                        case LEFT -> "agrees with the left side, " + left.name();
                        case RIGHT -> "agrees with the right side, " + right.name();
                        case NEITHER -> "agrees with neither side";
                    });
        }
        return facts;
    }

    String differencesTitle() {
        int count = finding.differences.size();
        String atLeast = count == Finding.MAX_DIFFERENCES ? "At least " : "";
        return atLeast + count + (count == 1 ? " value differs" : " values differ") + " at tick "
                + finding.differencesTick;
    }

    private void printDifferences(Output output) {
        int count = finding.differences.size();
        if (count > (finding.table == null ? 0 : 1)) {
            output.line(differencesTitle() + (count > PRINTED_DIFFERENCES ? ", among them:" : ":"));
            finding.differences.stream().limit(PRINTED_DIFFERENCES).forEach(value -> output.line("  " + value));
        }
    }

    private void writeDifferences(JsonGenerator json) {
        json.writeNumberProperty("differencesTick", finding.differencesTick)
                .writeNumberProperty("differenceCount", finding.differences.size())
                .writeArrayPropertyStart("differences");
        finding.differences.stream().limit(JSON_DIFFERENCES).forEach(value -> {
            json.writeStartObject().writeStringProperty("table", value.table());
            writeKnown(json, "index", value.index() == Table.NO_ROW ? null : value.index());
            json.writeStringProperty("column", value.column())
                    .writeStringProperty("left", value.left())
                    .writeStringProperty("right", value.right())
                    .writeEndObject();
        });
        json.writeEndArray();
    }

    private static void writeSide(JsonGenerator json, Side side) {
        json.writeStringProperty("name", side.name())
                .writeStringProperty("platform", side.platform())
                .writeStringProperty("libraryVersion", side.build().libraryVersion())
                .writeStringProperty("bytecodeHash", Output.hex(side.build().bytecodeHash()));
    }

    private static void writeKnown(JsonGenerator json, String key, @Nullable String value) {
        if (value != null) {
            json.writeStringProperty(key, value);
        }
    }

    private static void writeKnown(JsonGenerator json, String key, @Nullable Integer value) {
        if (value != null) {
            json.writeNumberProperty(key, value);
        }
    }

    private static void field(Output output, String label, String value) {
        output.line(String.format(Locale.ROOT, "  %-14s%s", label, value));
    }
}
