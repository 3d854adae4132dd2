package dev.rowlock.bench.artemis;

/** What becomes of an entity that dies. */
public enum Respawn {
    /** Its components are given new values, which is the fastest way. */
    IN_PLACE,
    /** It is deleted, and another is created from an archetype and pooled components. */
    POOLED
}
