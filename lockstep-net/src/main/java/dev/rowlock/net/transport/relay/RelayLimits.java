package dev.rowlock.net.transport.relay;

/**
 * What a relay lets its users spend.
 *
 * @param rooms the most rooms at once
 * @param membersPerRoom up to 200, not counting the roster, which always gets in
 * @param connections the most at once, each of which maps 1.5 MiB of shared memory
 * @param connectionsPerAddress the most from one IP address
 * @param packetsPerSecond what one member may send; more are dropped, and twice as many get it thrown out
 */
public record RelayLimits(
        int rooms, int membersPerRoom, int connections, int connectionsPerAddress, int packetsPerSecond) {
    /** Fits a server with 1 GiB of shared memory, and a LAN party behind one address. */
    public static final RelayLimits DEFAULT = new RelayLimits(128, 48, 512, 48, 4000);

    /** With the roster, that fits the one byte of a slot. */
    private static final int MAX_MEMBERS = 200;

    /** @throws IllegalArgumentException if a limit is out of range */
    public RelayLimits {
        if (rooms < 1 || membersPerRoom < 1 || connections < 1 || connectionsPerAddress < 1 || packetsPerSecond < 1) {
            throw new IllegalArgumentException("Every limit of a relay must be at least 1.");
        }
        if (membersPerRoom > MAX_MEMBERS) {
            throw new IllegalArgumentException("A room holds up to " + MAX_MEMBERS + " members.");
        }
    }
}
