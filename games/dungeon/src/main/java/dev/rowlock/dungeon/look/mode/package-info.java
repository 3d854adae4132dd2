/** What the looks of the modes share: stone, props, banners and the table of results. */
@NullMarked
package dev.rowlock.dungeon.look.mode;

import org.jspecify.annotations.NullMarked;
