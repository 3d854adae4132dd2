/** The simulation, which every peer runs alike, and the bot. */
@NullMarked
package example.skirmish.rules;

import org.jspecify.annotations.NullMarked;
