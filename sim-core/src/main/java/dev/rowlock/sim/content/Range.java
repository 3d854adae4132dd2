package dev.rowlock.sim.content;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Bounds an {@code int} record component, so that a value the rules cannot take is refused at load. The bounds are
 * text so that decimals stay exact. On a list or map, they apply to each value.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.RECORD_COMPONENT, ElementType.PARAMETER})
public @interface Range {
    /** The least value accepted, as it would be written in the file. */
    String min();

    /** The greatest value accepted, as it would be written in the file. */
    String max();
}
