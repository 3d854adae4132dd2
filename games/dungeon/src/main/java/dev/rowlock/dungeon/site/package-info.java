/** What the features that furnish a floor share: where a thing can stand, and what it pays. */
@NullMarked
package dev.rowlock.dungeon.site;

import org.jspecify.annotations.NullMarked;
