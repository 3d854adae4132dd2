/** What matches and replay files share. */
@NullMarked
package dev.rowlock.net;

import org.jspecify.annotations.NullMarked;
