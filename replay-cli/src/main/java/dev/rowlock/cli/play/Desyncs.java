package dev.rowlock.cli.play;

import dev.rowlock.cli.console.Json;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.ShellWord;
import dev.rowlock.cli.diff.Comparison;
import dev.rowlock.cli.diff.Workbench;
import dev.rowlock.net.match.Desync;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.replay.DesyncBundle;
import dev.rowlock.net.replay.DesyncRecorder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;

/** The bundles of one peer's desyncs, and the findings that follow from them once the match is over. */
final class Desyncs implements AutoCloseable {
    /** Running a row again takes about a second. For later desyncs that is left to {@code diff}. */
    private static final int MAX_RERUNS = 4;

    private final DesyncRecorder recorder;
    private final Consumer<String> notices;
    private final List<Path> files = new ArrayList<>();

    Desyncs(DataFolder dataFolder, Consumer<String> notices) {
        recorder = new DesyncRecorder(dataFolder.root().resolve("desyncs"));
        this.notices = notices;
    }

    MatchConfig observe(MatchConfig config) {
        return config.observer(recorder);
    }

    /** Tells of each bundle written since the last call. It allocates nothing while there is none. */
    void reportNews() {
        for (var next = recorder.poll(); next.isPresent(); next = recorder.poll()) {
            DesyncRecorder.Outcome outcome = next.get();
            outcome.file().ifPresent(files::add);
            notices.accept(outcome.message());
        }
    }

    /** Prints the finding of each of a closed match's desyncs. */
    void print(Match<?> match, Output output) {
        forEachFinding(match, (desync, comparison) -> comparison.print(output));
        if (!files.isEmpty()) {
            output.line("For a page to attach to a bug report (add any --game-jar that you played with):");
            output.line("  rowlock diff " + ShellWord.of(files.get(0)) + " --html desync.html");
        }
    }

    /** Adds the findings to an open object, and apart from them the paths, which are this peer's alone. */
    void writeTo(Match<?> match, JsonGenerator json) {
        json.writeArrayPropertyStart("desyncs");
        forEachFinding(match, (desync, comparison) -> {
            comparison.writeTo(json.writeStartObject());
            json.writeStringProperty("joiner", desync.joinerName())
                    .writeStringProperty(
                            "hostChecksum", Output.hex(desync.host().checksum()))
                    .writeStringProperty(
                            "joinerChecksum", Output.hex(desync.joiner().checksum()))
                    .writeEndObject();
        });
        Json.writeStrings(json.writeEndArray(), "bundles", files);
    }

    @Override
    public void close() {
        recorder.close();
        reportNews();
    }

    private static void forEachFinding(Match<?> match, BiConsumer<Desync, Comparison> action) {
        List<Desync> desyncs = match.desyncs();
        if (desyncs.isEmpty()) {
            return;
        }
        var workbench = new Workbench(List.of(match.simulation().game()));
        for (int i = 0; i < desyncs.size(); i++) {
            var bundle = DesyncBundle.of(match.simulation(), desyncs.get(i));
            action.accept(desyncs.get(i), i < MAX_RERUNS ? workbench.compare(bundle) : Comparison.fromEvidence(bundle));
        }
    }
}
