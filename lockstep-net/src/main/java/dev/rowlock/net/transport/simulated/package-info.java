/** Delay and loss for any transport, and a seeded network for tests that neither sleep nor open a socket. */
@NullMarked
package dev.rowlock.net.transport.simulated;

import org.jspecify.annotations.NullMarked;
