/** Records, reads and verifies {@code .replay} files. Start at {@link dev.rowlock.net.replay.Recorder}. */
@NullMarked
package dev.rowlock.net.replay;

import org.jspecify.annotations.NullMarked;
