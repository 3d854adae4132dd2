/** The links that an invite authenticates and encrypts. Games do not need this package. */
@NullMarked
package dev.rowlock.net.transport.secure;

import org.jspecify.annotations.NullMarked;
