package dev.rowlock.net.transport;

import org.agrona.DirectBuffer;

/** Checks the one JVM flag that packet buffers need, before they fail obscurely without it. */
public final class JvmFlags {
    private JvmFlags() {}

    /**
     * Returns quietly if this JVM can run a match.
     *
     * @throws IllegalStateException with one line that names the missing flag
     */
    public static void require() {
        Module agrona = DirectBuffer.class.getModule();
        if (!Object.class.getModule().isExported("jdk.internal.misc", agrona)) {
            throw new IllegalStateException("Rowlock needs the JVM flag --add-opens java.base/jdk.internal.misc="
                    + (agrona.isNamed() ? agrona.getName() : "ALL-UNNAMED") + "; add it to the java command.");
        }
    }
}
