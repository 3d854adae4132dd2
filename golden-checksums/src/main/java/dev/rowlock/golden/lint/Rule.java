package dev.rowlock.golden.lint;

import java.util.Locale;

/** A kind of code that can make peers disagree. */
public enum Rule {
    /** A {@code float} or {@code double} during a tick. */
    FLOATING_POINT("use int or Fixed"),
    /** A {@code Math} function, such as {@code sin}, whose last bit depends on the JVM and the processor. */
    PLATFORM_MATH("use Fixed, or StrictMath to fill a table"),
    /** The time of day, or any other clock of the machine. */
    CLOCK("count ticks, from rules.tick()"),
    /** Random numbers that do not follow from the match's seed. */
    RANDOMNESS("draw from rules.state().random(name)"),
    /** The hash code of an enum, an array or any object that does not define its own. */
    IDENTITY_HASH("use an index, an id or a handle"),
    /** A collection whose order follows hash codes, or a salt that each JVM picks. */
    HASH_ORDER("use an array, a List, or a linked or sorted collection"),
    /** Another thread, or waiting for one. */
    THREADS("do the work in a system, in order"),
    /** Files, the network, the console or the machine's settings. */
    IO("read rules.content(), and report through events"),
    /** Text that is formatted, changed in case or encoded by the machine's own language or charset. */
    DEFAULT_LOCALE("pass Locale.ROOT, or a Charset"),
    /** A value that can change and that all simulations in a JVM share. */
    MUTABLE_STATIC("make it a constant, or declare it in a Table or Globals"),
    /** A value that a tick writes and no snapshot holds. */
    UNDECLARED_STATE("declare it in a Table or Globals, or keep it in a @Derived field if it is scratch or a cache"),
    /** Reflection, native code or a missing class, which could hide any of the others. */
    UNCHECKED_CODE("call Java code directly, and ship it with the game");

    private final String advice;

    Rule(String advice) {
        this.advice = advice;
    }

    /** The name that reports show, such as {@code hash-order}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** What to do instead, as a clause in the imperative. */
    public String advice() {
        return advice;
    }
}
