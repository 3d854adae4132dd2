package dev.rowlock.sim.event;

import dev.rowlock.sim.state.ColumnSchema;
import dev.rowlock.sim.state.ColumnType;
import java.util.ArrayList;
import java.util.List;

/**
 * A kind of event, with up to five named values: {@code rules.event("hit").integer("damage").fixed("x")}.
 * An event's tick, type and source should identify it, so that presentation can tell a repeat.
 */
public final class EventType {
    /** The most values that an event carries beside its source. */
    public static final int MAX_VALUES = 5;

    private final String name;
    private final int number;
    private final Events events;
    private final List<ColumnSchema> values = new ArrayList<>();

    EventType(String name, int number, Events events) {
        this.number = number;
        this.name = name;
        this.events = events;
    }

    /** The name that reports show. */
    public String name() {
        return name;
    }

    /** The type's place among the game's declared events, which is the same in every simulation. */
    public int number() {
        return number;
    }

    /** Declares the next value as a plain integer. */
    public EventType integer(String valueName) {
        return value(valueName, ColumnType.INTEGER, List.of());
    }

    /** Declares the next value as a Q16.16 number. */
    public EventType fixed(String valueName) {
        return value(valueName, ColumnType.FIXED, List.of());
    }

    /** Declares the next value as an angle. */
    public EventType angle(String valueName) {
        return value(valueName, ColumnType.ANGLE, List.of());
    }

    /** Declares the next value as an index into the labels. */
    public EventType enumerated(String valueName, List<String> labels) {
        return value(valueName, ColumnType.ENUM, labels);
    }

    /** Reports an event. The source is whatever it is about: a pilot, a handle or an id. */
    public void emit(int source) {
        emit(source, 0, 0, 0, 0, 0);
    }

    /** Reports an event with one value. */
    public void emit(int source, int first) {
        emit(source, first, 0, 0, 0, 0);
    }

    /** Reports an event with two values. */
    public void emit(int source, int first, int second) {
        emit(source, first, second, 0, 0, 0);
    }

    /** Reports an event with three values. */
    public void emit(int source, int first, int second, int third) {
        emit(source, first, second, third, 0, 0);
    }

    /** Reports an event with four values. */
    public void emit(int source, int first, int second, int third, int fourth) {
        emit(source, first, second, third, fourth, 0);
    }

    /** Reports an event with five values. */
    public void emit(int source, int first, int second, int third, int fourth, int fifth) {
        events.add(this, source, first, second, third, fourth, fifth);
    }

    /** The declared values, in order. */
    public List<ColumnSchema> values() {
        return List.copyOf(values);
    }

    private EventType value(String valueName, ColumnType type, List<String> labels) {
        if (values.size() == MAX_VALUES) {
            throw new IllegalArgumentException("The event " + name + " has more than " + MAX_VALUES + " values");
        }
        values.add(new ColumnSchema(valueName, type, 0, labels));
        return this;
    }
}
