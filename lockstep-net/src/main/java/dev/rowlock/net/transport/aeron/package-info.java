/** Packets over Aeron UDP, with an embedded driver and one port on the host. Games do not need this package. */
@NullMarked
package dev.rowlock.net.transport.aeron;

import org.jspecify.annotations.NullMarked;
