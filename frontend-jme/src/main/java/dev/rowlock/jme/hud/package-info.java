/** What lies over the world: a scene's labels, panels and cards, and the application's banners and figures. */
@NullMarked
package dev.rowlock.jme.hud;

import org.jspecify.annotations.NullMarked;
