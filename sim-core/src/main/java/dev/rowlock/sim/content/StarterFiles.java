package dev.rowlock.sim.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;

/** Makes the files that a mod starts from. */
final class StarterFiles {
    private StarterFiles() {}

    static SortedMap<String, String> of(Content builtIn, Consumer<Content> trial) {
        var types = new TreeMap<String, Class<?>>();
        trial.accept(builtIn.tellingReads(types::put));
        var files = new TreeMap<String, String>();
        for (String name : builtIn.fileNames()) {
            String text = textOf(name, builtIn.asWritten(name));
            Class<?> type = types.get(name);
            if (type != null) {
                String schema = ContentFolder.SCHEMAS + "/" + name.replaceFirst("json$", "schema.json");
                files.put(schema, JsonSchema.of(name, type));
                text = namingSchema(text, "./" + schema);
            }
            files.put(name, text);
        }
        return files;
    }

    /** A file's text with a first key that names its schema, if it is an object and names none yet. */
    static String namingSchema(String text, String schema) {
        String key = '"' + JsonSchema.KEY + '"';
        try (JsonParser parser = Parsers.FACTORY.createParser(ObjectReadContext.empty(), text)) {
            if (parser.nextToken() != JsonToken.START_OBJECT || text.contains(key)) {
                return text;
            }
            int inside = (int) parser.currentTokenLocation().getCharOffset() + 1;
            return text.substring(0, inside) + "\n  " + key + ": \"" + schema + "\"," + text.substring(inside);
        }
    }

    private static String textOf(String name, byte[] json) {
        String text = new String(json, UTF_8);
        if (text.indexOf(0) >= 0) {
            throw new ContentException(name, "", "a built-in file must be saved as UTF-8 to be exported");
        }
        return text.replaceFirst("^\uFEFF", "");
    }
}
