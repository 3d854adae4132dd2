package dev.rowlock.sim;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Tells the lint that a field, or the array, collection or object in it, may be written during a tick although
 * it is not state. Either it is scratch, always written before it is read, or it is a cache that is rebuilt
 * whenever the state behind it differs. No snapshot holds it, so it must never be the only record of anything.
 */
@Documented
@Target(ElementType.FIELD)
@Retention(RetentionPolicy.CLASS)
public @interface Derived {}
