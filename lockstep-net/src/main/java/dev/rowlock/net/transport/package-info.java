/** How packets travel between peers. */
@NullMarked
package dev.rowlock.net.transport;

import org.jspecify.annotations.NullMarked;
