/** Encodings that the network and replay files share. Games do not need this package. */
@NullMarked
package dev.rowlock.net.wire;

import org.jspecify.annotations.NullMarked;
