package dev.rowlock.golden.lint;

import dev.rowlock.golden.lint.Classes.Method;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The methods that are still to be read: new ones, and those that used a fact which has since grown. */
final class Worklist {
    private final Set<Visit> known = new LinkedHashSet<>();
    private final Set<Visit> pending = new LinkedHashSet<>();
    private final Map<Heap.Slot, Set<Visit>> readers = new HashMap<>();
    private @Nullable Visit current;

    void add(Visit visit) {
        if (known.add(visit)) {
            pending.add(visit);
        }
    }

    List<Visit> known() {
        return List.copyOf(known);
    }

    void onRead(Heap.Slot slot) {
        if (current != null) {
            readers.computeIfAbsent(slot, absent -> new LinkedHashSet<>()).add(current);
        }
    }

    void onGrowth(Heap.Slot slot) {
        pending.addAll(readers.getOrDefault(slot, Set.of()));
    }

    /** Reads every known method, and goes on until that teaches nothing new. */
    void settle(Consumer<Visit> reader) {
        pending.addAll(known);
        while (!pending.isEmpty()) {
            Visit next = pending.iterator().next();
            pending.remove(next);
            current = next;
            reader.accept(next);
        }
        current = null;
    }

    record Visit(Method method, Phase phase) {}
}
