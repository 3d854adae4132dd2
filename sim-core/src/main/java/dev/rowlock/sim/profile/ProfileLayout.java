package dev.rowlock.sim.profile;

import dev.rowlock.sim.state.RowLists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Where features say which of their per-pilot state belongs to a character. The saved document, the command that
 * brings it into a match and its validation all follow from this.
 *
 * <pre>{@code
 * Field level = layout.number("level", pilots.level, 1, 15);
 * Field skills = layout.ids("skills", pilots.skills, skillIds);
 * layout.require("it has more skills than levels", sheet -> sheet.count(skills) <= sheet.get(level));
 *
 * Part bag = layout.slots("bag");
 * bag.optionalId("item", Cells.of(bags.item, 24), itemIds, EMPTY);
 * bag.serial("id", Cells.of(bags.id, 24));
 * }</pre>
 *
 * <p>Checks and hooks are simulation code.
 */
public final class ProfileLayout {
    final List<Part> parts = new ArrayList<>();
    final List<Field> serials = new ArrayList<>();
    IntConsumer loaded = pilot -> {};
    LongPredicate isLoose = serial -> false;

    private final List<Check> checks = new ArrayList<>();
    private int length;

    /** A character with no parts yet. */
    public ProfileLayout() {}

    /** Declares a part that is one whole number, from {@code min} to {@code max}. */
    public Field number(String name, int[] column, int min, int max) {
        return single(name).number(name, Cells.of(column), min, max);
    }

    /** Declares a part that is one index into {@code ids}. */
    public Field id(String name, int[] column, List<String> ids) {
        return single(name).id(name, Cells.of(column), ids);
    }

    /** Declares a part that is a list of indices into {@code ids}. */
    public Field ids(String name, RowLists lists, List<String> ids) {
        return list(name).id(name, Cells.of(lists), ids);
    }

    /** Starts a part that is one record. */
    public Part single(String name) {
        return add(new Part(name, Part.Shape.SINGLE));
    }

    /** Starts a part whose records each keep their own position. */
    public Part slots(String name) {
        return add(new Part(name, Part.Shape.SLOTS));
    }

    /** Starts a part that is a list of records, with no gaps. */
    public Part list(String name) {
        return add(new Part(name, Part.Shape.LIST));
    }

    /**
     * Refuses any character that the content could not have produced. The check sees values that are within
     * bounds, after the checks declared before it have passed, and must depend on nothing else but the content.
     *
     * @param complaint what is wrong if it fails, such as "it has more skills than levels"
     */
    public void require(String complaint, Predicate<Sheet> isPlausible) {
        requireOpen();
        checks.add(new Check(complaint, isPlausible));
    }

    /** As {@link #require}, for each record that a character has in a field's part. */
    public void requireOfEach(String complaint, Field field, RecordCheck check) {
        require(complaint, sheet -> {
            for (int position = 0; position < field.part.capacity(); position++) {
                if (sheet.has(field, position) && !check.isPlausible(sheet, position)) {
                    return false;
                }
            }
            return true;
        });
    }

    /** Runs for a pilot once every part has been written, to rederive whatever follows from them. */
    public void onLoad(IntConsumer hook) {
        requireOpen();
        loaded = loaded.andThen(hook);
    }

    /** Names another place where things with a {@linkplain Part#serial serial} can be, such as the floor. */
    public void alsoLookFor(LongPredicate isThere) {
        requireOpen();
        isLoose = isLoose.or(isThere);
    }

    /** Places the parts in a sheet. Nothing changes afterwards, so any thread may then read the names. */
    void close() {
        requireOpen();
        length = Sheet.HEADER_LENGTH;
        for (Part part : parts) {
            if (part.fields.isEmpty()) {
                throw new IllegalArgumentException("The part " + part.name + " has no field");
            }
            part.offset = length;
            length += part.length();
            part.fields.stream()
                    .filter(field -> field.kind == Field.Kind.SERIAL)
                    .forEach(serials::add);
        }
    }

    int length() {
        return length;
    }

    /** Why the content could not have produced a character, or null if it could. */
    @Nullable
    String implausibility(Sheet sheet) {
        String fault = sheet.fault();
        for (int i = 0; fault == null && i < checks.size(); i++) {
            fault = checks.get(i).isPlausible.test(sheet) ? null : checks.get(i).complaint;
        }
        return fault;
    }

    private Part add(Part part) {
        requireOpen();
        if (parts.stream().anyMatch(other -> other.name.equals(part.name))) {
            throw new IllegalArgumentException("The part " + part.name + " is declared twice");
        }
        parts.add(part);
        return part;
    }

    private void requireOpen() {
        if (length > 0) {
            throw new IllegalStateException("A layout can be declared only before its Profile is made");
        }
    }

    /** A check on one record of a character. */
    @FunctionalInterface
    public interface RecordCheck {
        /** Whether the content could have produced the record at this position. */
        boolean isPlausible(Sheet sheet, int position);
    }

    private record Check(String complaint, Predicate<Sheet> isPlausible) {}
}
