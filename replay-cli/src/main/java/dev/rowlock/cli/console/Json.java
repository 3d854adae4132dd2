package dev.rowlock.cli.console;

import java.util.Collection;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;

/** Shapes that several commands' JSON has. */
public final class Json {
    private Json() {}

    /** Adds a property with a list of strings: each value as it prints. */
    public static void writeStrings(JsonGenerator json, String key, Collection<?> values) {
        writeList(json, key, values, value -> json.writeString(value.toString()));
    }

    /** Adds a property with a list of objects, each of which is open while its value's properties are written. */
    public static <T> void writeObjects(JsonGenerator json, String key, Collection<T> values, Consumer<T> properties) {
        writeList(json, key, values, value -> {
            json.writeStartObject();
            properties.accept(value);
            json.writeEndObject();
        });
    }

    private static <T> void writeList(JsonGenerator json, String key, Collection<T> values, Consumer<T> writer) {
        json.writeArrayPropertyStart(key);
        values.forEach(writer);
        json.writeEndArray();
    }
}
