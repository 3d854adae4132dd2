/** A match or a replay as a frontend sees it: scenes, banners and panels, in a player's words. */
@NullMarked
package dev.rowlock.cli.session;

import org.jspecify.annotations.NullMarked;
