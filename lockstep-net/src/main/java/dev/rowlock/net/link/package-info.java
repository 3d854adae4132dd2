/** A reliable, ordered stream of messages over a transport's packets. Games do not need this package. */
@NullMarked
package dev.rowlock.net.link;

import org.jspecify.annotations.NullMarked;
