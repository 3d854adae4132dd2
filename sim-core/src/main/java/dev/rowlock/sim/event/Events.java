package dev.rowlock.sim.event;

import dev.rowlock.sim.state.ColumnSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A bounded buffer of events, in the order they happened. It is not state: rules write it and never read it. */
public final class Events {
    private static final int TICK = 0;
    private static final int SOURCE = 1;
    private static final int VALUES = 2;
    private static final int WIDTH = VALUES + EventType.MAX_VALUES;

    private final EventType[] types;
    private final int[] cells;
    private final List<EventType> declared = new ArrayList<>();
    private int size;
    private int dropped;
    private int currentTick;

    /** An empty buffer that holds up to {@code capacity} events. */
    public Events(int capacity) {
        types = new EventType[capacity];
        cells = new int[capacity * WIDTH];
    }

    /** A new kind of event, which emits into this buffer. */
    public EventType declare(String name) {
        var type = new EventType(name, declared.size(), this);
        declared.add(type);
        return type;
    }

    /** The type declared here in the same place as one from another simulation of the game. */
    public EventType counterpart(EventType other) {
        return declared.get(other.number());
    }

    /** The number of events held. */
    public int size() {
        return size;
    }

    /** How many events found the buffer full since it was last emptied. */
    public int dropped() {
        return dropped;
    }

    /** An event's kind, to compare with {@code ==}. */
    public EventType type(int event) {
        return types[Objects.checkIndex(event, size)];
    }

    /** The tick on which an event happened. */
    public int tick(int event) {
        return cell(event, TICK);
    }

    /** The pilot, handle or id that an event is about. */
    public int source(int event) {
        return cell(event, SOURCE);
    }

    /** One of an event's values, by its position in the type's declaration. */
    public int value(int event, int position) {
        return cell(event, VALUES + Objects.checkIndex(position, EventType.MAX_VALUES));
    }

    /** An event as one line of text, with its values in their own units. */
    public String describe(int event) {
        var line = new StringBuilder(tick(event) + " " + type(event).name() + " source=" + source(event));
        int position = 0;
        for (ColumnSchema value : type(event).values()) {
            line.append(' ').append(value.name()).append('=').append(value.format(value(event, position++)));
        }
        return line.toString();
    }

    /** Empties the buffer. Events emitted from now on belong to the given tick. */
    public void restartAt(int tick) {
        size = 0;
        dropped = 0;
        currentTick = tick;
    }

    /** Appends another buffer's events, so that a frame that runs several ticks can present them all. */
    public void addAll(Events other) {
        int count = Math.min(other.size, types.length - size);
        System.arraycopy(other.types, 0, types, size, count);
        System.arraycopy(other.cells, 0, cells, size * WIDTH, count * WIDTH);
        size += count;
        dropped += other.dropped + other.size - count;
    }

    /** Appends one event of another buffer, under the given type. */
    public void addAs(EventType type, Events other, int event) {
        if (size == types.length) {
            dropped++;
            return;
        }
        System.arraycopy(other.cells, Objects.checkIndex(event, other.size) * WIDTH, cells, size * WIDTH, WIDTH);
        types[size++] = type;
    }

    void add(EventType type, int source, int first, int second, int third, int fourth, int fifth) {
        if (size == types.length) {
            dropped++;
            return;
        }
        int at = size * WIDTH;
        types[size++] = type;
        cells[at + TICK] = currentTick;
        cells[at + SOURCE] = source;
        cells[at + VALUES] = first;
        cells[at + VALUES + 1] = second;
        cells[at + VALUES + 2] = third;
        cells[at + VALUES + 3] = fourth;
        cells[at + VALUES + 4] = fifth;
    }

    private int cell(int event, int field) {
        return cells[Objects.checkIndex(event, size) * WIDTH + field];
    }
}
