/** What a game shows in one frame. Presenters write it and frontends read it; nothing here can reach state. */
@NullMarked
package dev.rowlock.sim.scene;

import org.jspecify.annotations.NullMarked;
