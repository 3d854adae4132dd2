/** A small strategy game with its own loop and its own renderer. */
@NullMarked
package example.skirmish;

import org.jspecify.annotations.NullMarked;
