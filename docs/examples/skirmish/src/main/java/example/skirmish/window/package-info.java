/** Drawing and the mouse, in plain AWT. All of it is local to one peer. */
@NullMarked
package example.skirmish.window;

import org.jspecify.annotations.NullMarked;
