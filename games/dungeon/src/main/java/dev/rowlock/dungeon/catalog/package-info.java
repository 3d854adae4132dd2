/** Content that is named in files and numbered in state. */
@NullMarked
package dev.rowlock.dungeon.catalog;

import org.jspecify.annotations.NullMarked;
