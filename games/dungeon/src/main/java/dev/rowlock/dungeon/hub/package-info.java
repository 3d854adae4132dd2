/** Delve's home: its authored plan, its stations and its dummy. */
@NullMarked
package dev.rowlock.dungeon.hub;

import org.jspecify.annotations.NullMarked;
