package dev.rowlock.net.transport;

import org.agrona.DirectBuffer;

/** Checks the JVM flags on which packet buffers depend, before they fail obscurely. */
public final class JvmFlags {
    private JvmFlags() {}

    /**
     * Returns quietly if this JVM can run a match.
     *
     * @throws IllegalStateException with one line that names the flag to add or remove
     */
    public static void require() {
        Module agrona = DirectBuffer.class.getModule();
        if (!Object.class.getModule().isExported("jdk.internal.misc", agrona)) {
            throw new IllegalStateException("Rowlock needs the JVM flag --add-opens java.base/jdk.internal.misc="
                    + (agrona.isNamed() ? agrona.getName() : "ALL-UNNAMED") + "; add it to the java command.");
        }
        // Generated decoders follow any length that they read, and only these checks stop them.
        if (!DirectBuffer.SHOULD_BOUNDS_CHECK) {
            throw new IllegalStateException(
                    "Rowlock needs Agrona's bounds checks to read packets and replays safely; remove -D"
                            + DirectBuffer.DISABLE_BOUNDS_CHECKS_PROP_NAME + " from the java command.");
        }
    }
}
