package dev.rowlock.cli.console;

import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;

/** The one object that {@code --json} prints. It streams, and is ASCII, so that no text in it acts on a terminal. */
final class JsonDocument {
    private final PrintWriter out;
    private final JsonGenerator generator;

    JsonDocument(PrintWriter out) {
        this.out = out;
        generator = JsonFactory.builder()
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                .build()
                .createGenerator(ObjectWriteContext.empty(), out)
                .writeStartObject();
    }

    JsonGenerator generator() {
        return generator;
    }

    /** Closes whatever a failure left open, so that the document is whole. */
    void end(ExitCode exitCode, @Nullable String error) {
        while (generator.streamWriteContext().getNestingDepth() > 1) {
            if (generator.streamWriteContext().inArray()) {
                generator.writeEndArray();
            } else {
                generator.writeEndObject();
            }
        }
        generator.writeNumberProperty("exitCode", exitCode.number());
        if (error != null) {
            generator.writeStringProperty("error", error);
        }
        generator.writeEndObject().flush();
        out.append('\n');
    }
}
