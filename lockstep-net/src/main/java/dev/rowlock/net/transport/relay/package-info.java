/** The relay, through which peers behind NAT reach each other, and the peers' side of it. */
@NullMarked
package dev.rowlock.net.transport.relay;

import org.jspecify.annotations.NullMarked;
