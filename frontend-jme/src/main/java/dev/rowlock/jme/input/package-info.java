/** Keyboard, mouse and gamepads: who holds which, what they are bound to, and what they tell the menus. */
@NullMarked
package dev.rowlock.jme.input;

import org.jspecify.annotations.NullMarked;
