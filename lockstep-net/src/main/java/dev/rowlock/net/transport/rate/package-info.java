/** Limits on how often strangers may do something. Games do not need this package. */
@NullMarked
package dev.rowlock.net.transport.rate;

import org.jspecify.annotations.NullMarked;
