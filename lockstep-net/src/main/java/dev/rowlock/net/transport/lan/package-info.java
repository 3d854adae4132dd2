/** Announcing and finding matches on the local network. */
@NullMarked
package dev.rowlock.net.transport.lan;

import org.jspecify.annotations.NullMarked;
