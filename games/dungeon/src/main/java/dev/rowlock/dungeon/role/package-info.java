/** What some enemies do beside moving and firing. */
@NullMarked
package dev.rowlock.dungeon.role;

import org.jspecify.annotations.NullMarked;
