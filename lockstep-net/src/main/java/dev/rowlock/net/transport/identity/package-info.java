/** Who a player is, and how they prove it. */
@NullMarked
package dev.rowlock.net.transport.identity;

import org.jspecify.annotations.NullMarked;
