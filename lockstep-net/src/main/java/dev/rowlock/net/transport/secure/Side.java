package dev.rowlock.net.transport.secure;

/** The two ends of a link. Their names go into the proofs and keys, so that nothing can be reflected to its sender. */
enum Side {
    CALLER,
    ANSWERER;

    Side other() {
        return this == CALLER ? ANSWERER : CALLER;
    }
}
