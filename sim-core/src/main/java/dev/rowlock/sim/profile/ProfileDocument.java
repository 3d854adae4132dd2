package dev.rowlock.sim.profile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A character as an application stores it, by string ids, so that it outlives changes of content. Values are those
 * of JSON: null, {@link Long}, {@link String}, {@link List} and {@link Map}. Any other is carried along unread.
 *
 * @param id the character's own number, which is never 0
 * @param visit the number of its latest stay in a match, or 0 before the first
 * @param isRetired whether it can never play again
 * @param parts by name, those that this game does not know included
 * @param setAside records that the content of the latest visit did not know
 */
public record ProfileDocument(
        long id, int visit, boolean isRetired, Map<String, @Nullable Object> parts, List<SetAside> setAside) {
    /** Keeps copies, in the same order. */
    public ProfileDocument {
        parts = Collections.unmodifiableMap(new LinkedHashMap<>(parts));
        setAside = List.copyOf(setAside);
    }

    /** A character that has not played yet. */
    public static ProfileDocument newborn(long id) {
        return new ProfileDocument(id, 0, false, new LinkedHashMap<>(), List.of());
    }

    /**
     * This character with a sheet's values. Unknown parts and what is set aside stay, records do not fall, and the
     * retired stay retired. Any thread may call it.
     *
     * @throws ProfileException if a value is out of bounds, so that the result could not be read again
     */
    public ProfileDocument with(Sheet sheet) throws ProfileException {
        String fault = sheet.fault();
        if (fault != null) {
            throw new ProfileException(fault);
        }
        Map<String, @Nullable Object> merged = new LinkedHashMap<>(parts);
        for (Part part : sheet.layout.parts) {
            if (sheet.has(part) && !isBelowRecord(sheet, part)) {
                merged.put(part.name, spell(sheet, part));
            }
        }
        return new ProfileDocument(id, sheet.visit(), isRetired || sheet.isRetired(), merged, setAside);
    }

    private boolean isBelowRecord(Sheet sheet, Part part) {
        return part.first().isRecord() && parts.get(part.name) instanceof Long best && sheet.get(part.first()) < best;
    }

    private static @Nullable Object spell(Sheet sheet, Part part) {
        if (part.shape == Part.Shape.SINGLE) {
            return spell(sheet, part, 0);
        }
        List<@Nullable Object> records = new ArrayList<>();
        for (int position = 0; position < part.capacity(); position++) {
            records.add(spell(sheet, part, position));
        }
        while (!records.isEmpty() && records.get(records.size() - 1) == null) {
            records.remove(records.size() - 1);
        }
        return records;
    }

    private static @Nullable Object spell(Sheet sheet, Part part, int position) {
        if (!sheet.has(part.first(), position)) {
            return null;
        }
        Map<String, Object> record = new LinkedHashMap<>();
        for (Field field : part.fields) {
            Object value = field.spell(sheet.value(field, position));
            if (value != null) {
                record.put(field.name, value);
            }
        }
        return part.fields.size() == 1 ? record.get(part.first().name) : record;
    }

    /**
     * A record that waits for content that knows it.
     *
     * @param part the name of the part that it came from
     * @param position where it was there
     * @param value as it was written
     */
    public record SetAside(String part, int position, Object value) {}
}
