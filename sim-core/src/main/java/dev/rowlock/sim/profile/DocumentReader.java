package dev.rowlock.sim.profile;

import dev.rowlock.sim.profile.ProfileDocument.SetAside;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Sorts one document into what a layout knows, which goes on a sheet, and what it does not, which is set aside. */
final class DocumentReader {
    private final ProfileLayout layout;
    private final ProfileDocument document;
    private final List<SetAside> setAside = new ArrayList<>();
    private Sheet sheet;

    DocumentReader(ProfileLayout layout, ProfileDocument document, int visit) {
        this.layout = layout;
        this.document = document;
        sheet = new Sheet(layout);
        sheet.start(document.id(), visit, document.isRetired());
    }

    Profile.Reading read() throws ProfileException {
        for (Part part : layout.parts) {
            if (document.parts().containsKey(part.name)) {
                read(part, document.parts().get(part.name));
            }
        }
        String implausibility = layout.implausibility(sheet);
        if (implausibility != null) {
            throw new ProfileException(implausibility);
        }
        bringBack(new ArrayList<>(document.setAside()));
        var sorted = new ProfileDocument(document.id(), 0, document.isRetired(), document.parts(), setAside);
        return new Profile.Reading(sheet, sorted.with(sheet));
    }

    private void read(Part part, @Nullable Object value) throws ProfileException {
        sheet.include(part);
        List<?> records = recordsOf(part, value);
        for (int position = 0; position < records.size(); position++) {
            Object record = records.get(position);
            if (record != null && !place(sheet, part, position, record)) {
                setAside.add(new SetAside(part.name, position, record));
            }
        }
    }

    private static List<?> recordsOf(Part part, @Nullable Object value) throws ProfileException {
        if (part.shape == Part.Shape.SINGLE) {
            return Collections.singletonList(value);
        }
        if (value instanceof List<?> records && records.size() <= part.capacity()) {
            return records;
        }
        throw new ProfileException("its " + part.name + " must be a list of at most " + part.capacity());
    }

    // One record may make another plausible, as an unlock does a weapon, so this goes on while any comes back.
    private void bringBack(List<SetAside> waiting) {
        boolean anyCameBack = true;
        while (anyCameBack) {
            anyCameBack = waiting.removeIf(this::comesBack);
        }
        setAside.addAll(0, waiting);
    }

    private boolean comesBack(SetAside record) {
        Part part = layout.parts.stream()
                .filter(candidate -> candidate.name.equals(record.part()))
                .findFirst()
                .orElse(null);
        if (part == null || !hasRoom(part, record.position())) {
            return false;
        }
        Sheet trial = sheet.copyInto(null);
        try {
            if (!place(trial, part, record.position(), record.value()) || layout.implausibility(trial) != null) {
                return false;
            }
        } catch (ProfileException e) {
            return false;
        }
        sheet = trial;
        return true;
    }

    // What cannot be empty was only filled in for the record that is coming back, and gives way to it.
    private boolean hasRoom(Part part, int position) {
        if (part.shape == Part.Shape.LIST) {
            return sheet.count(part.first()) < part.capacity();
        }
        return position >= 0
                && position < part.capacity()
                && !(part.first().isOptional() && sheet.has(part.first(), position));
    }

    /** Puts a record on a sheet, or returns false if it has an id or a field that the layout does not know. */
    private static boolean place(Sheet sheet, Part part, int position, Object record) throws ProfileException {
        Map<?, ?> spelt = record instanceof Map<?, ?> map ? map : Map.of(part.first().name, record);
        if (!part.fields.stream().map(field -> field.name).toList().containsAll(spelt.keySet())) {
            return false;
        }
        long[] values = new long[part.fields.size()];
        for (int i = 0; i < values.length; i++) {
            Field field = part.fields.get(i);
            OptionalLong value = field.parse(spelt.get(field.name));
            if (value.isEmpty()) {
                return false;
            }
            values[i] = value.getAsLong();
        }
        if (part.first().isNone(values[0])) {
            throw new ProfileException("something in its " + part.name + " has no " + part.first().name);
        }
        int target = part.shape == Part.Shape.LIST ? sheet.count(part.first()) : position;
        for (int i = 0; i < values.length; i++) {
            sheet.set(part.fields.get(i), target, values[i]);
        }
        return true;
    }
}
