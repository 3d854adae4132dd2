package dev.rowlock.golden.lint;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.tree.MethodNode;

/** Which objects each field, parameter, result and container can ever hold. It only grows. */
final class Heap {
    private final Map<Slot, Set<Origin>> slots = new LinkedHashMap<>();
    private final Worklist worklist;

    Heap(Worklist worklist) {
        this.worklist = worklist;
    }

    Set<Origin> get(Slot slot) {
        worklist.onRead(slot);
        return new LinkedHashSet<>(slots.getOrDefault(slot, Set.of()));
    }

    void add(Slot slot, Collection<Origin> origins) {
        if (!origins.isEmpty()
                && slots.computeIfAbsent(slot, absent -> new LinkedHashSet<>()).addAll(origins)) {
            worklist.onGrowth(slot);
        }
    }

    /** What any of these arrays or collections holds. What comes from outside the game holds more of the same. */
    Set<Origin> elementsOf(Collection<Origin> containers) {
        Set<Origin> elements = new LinkedHashSet<>();
        for (Origin container : containers) {
            elements.addAll(isFromOutside(container) ? Set.of(container) : get(new Elements(container)));
        }
        return elements;
    }

    void addElements(Collection<Origin> containers, Collection<Origin> elements) {
        containers.forEach(container -> add(new Elements(container), elements));
    }

    /** The objects, their elements, the elements of those, and so on. */
    Set<Origin> withAllElements(Collection<Origin> containers) {
        Set<Origin> all = new LinkedHashSet<>(containers);
        boolean grew = true;
        while (grew) {
            grew = all.addAll(elementsOf(all));
        }
        return all;
    }

    /** A field that holds the object, directly or as an element. */
    Optional<Classes.Field> fieldHolding(Origin origin, Predicate<Classes.Field> filter) {
        return slots.keySet().stream()
                .filter(Classes.Field.class::isInstance)
                .map(Classes.Field.class::cast)
                .filter(field ->
                        filter.test(field) && withAllElements(get(field)).contains(origin))
                .findFirst();
    }

    private static boolean isFromOutside(Origin origin) {
        return origin.equals(Origin.TRUSTED) || origin.equals(Origin.UNSEEN);
    }

    /** A place that holds references. */
    sealed interface Slot permits Classes.Field, Parameter, Result, Elements, Captured, Callbacks, Made {}

    record Parameter(MethodNode method, Phase phase, int local) implements Slot {}

    record Result(MethodNode method, Phase phase) implements Slot {}

    /** Every object and lambda that the game makes. */
    record Made() implements Slot {}

    record Elements(Origin container) implements Slot {}

    record Captured(Origin lambda, int index) implements Slot {}

    /** The functions that an object of the JDK keeps to call later, as a sorted map keeps its comparator. */
    record Callbacks(Origin keeper) implements Slot {}
}
