/** Invites, and the links that they authenticate and encrypt. */
@NullMarked
package dev.rowlock.net.transport.secure;

import org.jspecify.annotations.NullMarked;
