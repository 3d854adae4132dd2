package dev.rowlock.bench;

import static java.util.stream.Collectors.joining;

import dev.rowlock.bench.workload.Size;
import java.util.Locale;
import java.util.Map;

/** The same named figures for each of some sizes. */
record Report(Map<Size, Map<String, Double>> figures) {
    String toJson() {
        return figures.entrySet().stream()
                .map(size -> "\"" + size.getKey() + "\": " + toJson(size.getValue()))
                .collect(joining(",\n ", "{", "}\n"));
    }

    String toTable() {
        var table = new StringBuilder(format("%-26s", ""));
        figures.keySet().forEach(size -> table.append(format("%11s", size)));
        for (String name : figures.values().iterator().next().keySet()) {
            table.append(format("\n%-26s", name));
            figures.values().forEach(size -> table.append(format("%11.1f", size.getOrDefault(name, Double.NaN))));
        }
        return table.append('\n').toString();
    }

    private static String toJson(Map<String, Double> figures) {
        return figures.entrySet().stream()
                .map(figure -> format("\"%s\": %.3f", figure.getKey(), figure.getValue()))
                .collect(joining(", ", "{", "}"));
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not among this module's libraries.
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
