/** Lays out a view's panels, cards, map and menus, for any frontend that can draw boxes and text. */
@NullMarked
package dev.rowlock.sim.hud;

import org.jspecify.annotations.NullMarked;
