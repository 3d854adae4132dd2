/** Pages of controls that work by keyboard, mouse or gamepad alone. Lemur lays them out and picks them. */
@NullMarked
package dev.rowlock.jme.menu;

import org.jspecify.annotations.NullMarked;
