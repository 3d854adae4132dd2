package dev.rowlock.sim.scene;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A bounded list whose elements are made once and used again in every frame. To others it is read-only. */
final class Pool<T> extends AbstractList<T> {
    private final List<T> elements;
    private final T spare;
    private int size;

    Pool(int capacity, Supplier<T> factory) {
        elements = Stream.generate(factory).limit(capacity).collect(Collectors.toCollection(ArrayList::new));
        spare = factory.get();
    }

    /** The next element, as it was last left. When the list is full, one that nobody will see. */
    T take() {
        return size < elements.size() ? elements.get(size++) : spare;
    }

    /** Takes an element out by moving the last one into its place. */
    void release(int index) {
        Collections.swap(elements, index, --size);
    }

    void reset() {
        size = 0;
    }

    @Override
    public T get(int index) {
        return elements.get(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }
}
